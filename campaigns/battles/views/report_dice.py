"""A report's dice, on one screen. Each result reveals the rolls that follow from it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse

from armoury import dice as notation
from campaigns import previews
from campaigns.actions import drafts, presence
from campaigns.desk import Desk, screen
from campaigns.forms.report import DiceForm
from campaigns.models import Draft
from campaigns.previews import Preview
from campaigns.rules import prompts
from campaigns.rules.prompts import Prompt
from gangs import posting
from gangs.ledger.door import Call


@screen
def dice(desk: Desk) -> HttpResponse:
    if not desk.has_told:
        return desk.go("outcome")
    if desk.posted is None:
        desk.note_presence()
        # Open rolls come first, or a new one could be out of sight on a phone.
        return _show(desk, sorted(_asked(desk), key=lambda prompt: prompt.roll.shows is not None))
    form = DiceForm(desk.posted)
    if "live" in desk.posted:
        return _as_typed(desk, form)

    def roll(call: Call) -> Draft:
        wait, spared = form.cleaned_data["wait"], _theirs(desk)
        only = desk.only
        if only is None and spared and not form.cleaned_data["for_them"]:
            only = [key for key in desk.gangs if key not in spared]
        return _roll(desk, call, wait=wait, only=only)

    def reply(draft: Draft) -> HttpResponse:
        notes = list(_unused(draft, _typed(desk)).values())
        left = any(prompt.roll.shows is None for prompt in _asked(replace(desk, draft=draft)))
        if left and not form.cleaned_data["wait"]:
            notes.append(
                f"The rolls of {desk.names(_theirs(desk))} are left for its player. "
                "Tick the box to have the site roll those too."
            )
        if not notes:
            return desk.go("preview")
        messages.warning(desk.request, " ".join(notes))
        return desk.go("dice")

    return posting.perform(desk.request, form, roll, reply)


def _theirs(desk: Desk) -> list[str]:
    """The gangs that the site rolls for only when it is told to."""
    on_a_page = desk.own and (desk.posted is None or "side" in desk.request.GET)
    return desk.others(*presence.PRESENT, *([None] if on_a_page else []))


def for_desk(desk: Desk, worked: Preview) -> list[Prompt]:
    return prompts.for_rolls(worked.aftermath, desk.gangs, worked.dice.rolls.values(), desk.only)


def _asked(desk: Desk) -> list[Prompt]:
    return for_desk(desk, previews.build(desk.draft, desk.rosters))


def _as_typed(desk: Desk, form: DiceForm) -> HttpResponse:
    """Keeps each roll that makes sense so far, and answers a half-typed one beside its field."""
    faults = dict(_faults(_asked(desk), posting.typed_rolls(desk.request.POST)))

    def keep(call: Call) -> Draft:
        rolls = {key: typed for key, typed in call.rolls.items() if key not in faults}
        return _roll(desk, replace(call, rolls=rolls), wait=True, only=desk.only)

    def reply(draft: Draft) -> HttpResponse:
        now = replace(desk, draft=draft)
        asked = [replace(p, hint=faults.get(p.roll.key, p.hint)) for p in _asked(now)]
        whole = {key: typed for key, typed in _typed(desk).items() if key not in faults}
        return _show(now, asked, unused=_unused(draft, whole))

    return posting.perform(desk.request, form, keep, reply)


def _faults(asked: list[Prompt], typed: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for prompt in asked:
        if shows := typed.get(prompt.roll.key, "").strip():
            try:
                notation.parse(prompt.roll.dice).read(shows, "Not yet")
            except notation.BadRoll as error:
                yield prompt.roll.key, str(error)


def _typed(desk: Desk) -> dict[str, str]:
    """A field that was left as it was shown does not undo what the other player has since typed."""
    posted = desk.request.POST
    typed = posting.typed_rolls(posted)
    return {key: shows for key, shows in typed.items() if shows != posted.get(f"was-{key}")}


def _roll(desk: Desk, call: Call, *, wait: bool, only: list[str] | None) -> Draft:
    posted, typed = desk.request.POST.dict(), _typed(desk)
    return drafts.roll_dice(
        call=replace(call, rolls={key: typed[key] for key in call.rolls if key in typed}),
        draft_id=desk.draft.id,
        wait=wait,
        only=only,
        shown={key: posted[f"was-{key}"] for key in typed if f"was-{key}" in posted},
    )


def _unused(draft: Draft, typed: Mapping[str, str]) -> dict[str, str]:
    """By roll, why what was typed for it does not count."""
    return {
        key: prompts.why_unused(shows, draft.rolls.get(key), draft.typed_by.get(key, ""))
        for key, text in typed.items()
        if (shows := text.strip()) and shows != str(getattr(draft.rolls.get(key), "shows", ""))
    }


def _show(desk: Desk, asked: list[Prompt], unused: Mapping[str, str] | None = None) -> HttpResponse:
    site_only = previews.site_dice_only(desk.rosters)
    return desk.show(
        "dice",
        prompts=asked,
        unused=unused or {},
        theirs="" if desk.only else desk.names(_theirs(desk)),
        waiting=any(prompt.roll.shows is None for prompt in asked),
        site_only=site_only,
        typeable=not site_only and any(not prompt.roll.by_site for prompt in asked),
    )
