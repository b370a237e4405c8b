"""A report's dice, on one screen. Each result reveals the rolls that follow from it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from django.http import HttpResponse

from armoury import dice as notation
from campaigns import previews
from campaigns.actions import drafts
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
        # Open rolls come first, or a new one could be out of sight on a phone.
        return _show(desk, sorted(_asked(desk), key=lambda prompt: prompt.roll.shows is not None))
    form = DiceForm(desk.posted)
    if "live" in desk.posted:
        return _as_typed(desk, form)
    return desk.save(
        form, lambda call: _roll(desk, call, wait=form.cleaned_data["wait"]), then="preview"
    )


def for_desk(desk: Desk, worked: Preview) -> list[Prompt]:
    return prompts.for_rolls(worked.aftermath, desk.gangs, worked.dice.rolls.values(), desk.only)


def _asked(desk: Desk) -> list[Prompt]:
    return for_desk(desk, previews.build(desk.draft, desk.rosters))


def _as_typed(desk: Desk, form: DiceForm) -> HttpResponse:
    """Keeps each roll that makes sense so far, and answers a half-typed one beside its field."""
    faults = dict(_faults(_asked(desk), posting.typed_rolls(desk.request.POST)))

    def keep(call: Call) -> Draft:
        rolls = {key: typed for key, typed in call.rolls.items() if key not in faults}
        return _roll(desk, replace(call, rolls=rolls), wait=True)

    def reply(draft: Draft) -> HttpResponse:
        now = replace(desk, draft=draft)
        return _show(now, [replace(p, hint=faults.get(p.roll.key, p.hint)) for p in _asked(now)])

    return posting.perform(desk.request, form, keep, reply)


def _faults(asked: list[Prompt], typed: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for prompt in asked:
        if shows := typed.get(prompt.roll.key, "").strip():
            try:
                notation.parse(prompt.roll.dice).read(shows, "Not yet")
            except notation.BadRoll as error:
                yield prompt.roll.key, str(error)


def _roll(desk: Desk, call: Call, *, wait: bool) -> Draft:
    """A field that was left as it was shown does not undo what the other player has since typed."""
    shown = desk.request.POST
    changed = {key: typed for key, typed in call.rolls.items() if typed != shown.get(f"was-{key}")}
    return drafts.roll_dice(
        call=replace(call, rolls=changed), draft_id=desk.draft.id, wait=wait, only=desk.only
    )


def _show(desk: Desk, asked: list[Prompt]) -> HttpResponse:
    site_only = previews.site_dice_only(desk.rosters)
    return desk.show(
        "dice",
        prompts=asked,
        waiting=any(prompt.roll.shows is None for prompt in asked),
        site_only=site_only,
        typeable=not site_only and any(not prompt.roll.by_site for prompt in asked),
    )
