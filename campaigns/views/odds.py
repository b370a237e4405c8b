"""The odds of any weapon, of a fighter's own, and of everything in a gang's shop."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from armoury import catalogue, shipped
from armoury.in_view import InView
from armoury.schema import Ruleset
from armoury.shelf import NOT_FOUND
from campaigns import odds_chart
from campaigns.forms.odds import CHANGES_RULESET, RESHAPES, OddsForm
from campaigns.models import Membership
from campaigns.rules.odds import fighters, profiles
from campaigns.rules.odds.attack import Weapon
from campaigns.rules.odds.resolving import Odds, odds
from gangs import access
from gangs.models import Gang
from gangs.roster import Roster
from gangs.rules import shop
from gangs.rules.problems import Impossible
from gangs.rules.state import FighterState, GangState

Context = dict[str, Any]
FRAGMENTS = ("odds", "answer")


@dataclass(frozen=True, slots=True)
class Line:
    """A weapon profile in the shop."""

    name: str
    price: int
    note: str
    endings: list[odds_chart.Bar]
    left_out: tuple[str, ...]


@require_safe
def any_weapon(request: HttpRequest) -> HttpResponse:
    key = request.GET.get("ruleset", shipped.DEFAULT)
    rulesets = _rulesets(request, key)
    _, ruleset = rulesets[key]
    in_view = InView(key, ruleset)
    if ruleset.combat is None:
        return _no_odds(request, in_view)
    form = OddsForm(request.GET, ruleset)
    choices = [(address, name) for address, (name, each) in rulesets.items() if each.combat]
    form.ask("ruleset", "Ruleset", choices, key, attrs=CHANGES_RULESET)
    form.ask_about_weapons(
        {
            f"{item.key}:{index}": weapon
            for item in sorted(ruleset.items, key=lambda item: item.name.strip('"'))
            for index, weapon in enumerate(profiles.of_item(item))
        }
    )
    return _respond(request, form, _one_attack, {"title": "The odds", "in_view": in_view})


def _rulesets(request: HttpRequest, key: str) -> dict[str, tuple[str, Ruleset]]:
    """The shipped ones, the user's own and the one asked for, named, by catalogue key."""
    offered = {each.key: each for each in map(shipped.load, shipped.keys())}
    if request.user.is_authenticated:
        offered |= {edition.key: edition.ruleset for edition in catalogue.offered(request.user)}
    found = {address: (ruleset.name, ruleset) for address, ruleset in offered.items()}
    if key not in found:
        edition = catalogue.find(request.user, key)
        if edition is None:
            raise Http404(NOT_FOUND)
        found[key] = (str(edition), edition.ruleset)
    return found


@require_safe
def of_fighter(request: HttpRequest, gang_id: str, fighter_id: str) -> HttpResponse:
    roster = access.readable(request.user, gang_id)
    gang = roster.state()
    fighter = next((each for each in gang.fighters if each.id == fighter_id), None)
    if fighter is None:
        raise Http404
    if gang.ruleset.combat is None:
        return _no_odds(request, InView.of_version(roster.gang.version_id))
    arms = fighters.arms(gang.ruleset, fighter)
    guns = (profiles.Reading(gang.ruleset, weapon).usable("shooting") for weapon in arms.values())
    form = _form(request, roster, fighter, mode="shooting" if any(guns) else "close-combat")
    form.ask_about_weapons(arms)
    context = {
        "title": f"{fighter.name}'s odds",
        "version_id": roster.gang.version_id,
        "back": (fighter.name, reverse("fighter", args=[gang_id, fighter_id])),
    }
    return _respond(request, form, _one_attack, context)


@require_safe
def in_shop(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.readable(request.user, gang_id)
    gang = roster.state()
    if gang.ruleset.combat is None:
        return _no_odds(request, InView.of_version(roster.gang.version_id))
    fighter = next((f for f in gang.members if f.id == request.GET.get("fighter")), None)
    form = _form(request, roster, fighter)
    stocks = [("shop", "House list")]
    if gang.ruleset.trading_post:
        stocks.append(("post", "Trading Post"))
    form.ask("stock", "Weapons from", stocks)
    panel = "post" if request.GET.get("stock") == "post" else "shop"
    back = f"{roster.gang.get_absolute_url()}?panel={panel}&fighter={fighter.id if fighter else ''}"
    context = {
        "title": "Compare weapons",
        "version_id": roster.gang.version_id,
        "back": (gang.name, back),
        "in_shop": True,
    }
    return _respond(request, form, lambda form: _side_by_side(form, gang), context)


def _form(
    request: HttpRequest, roster: Roster, fighter: FighterState | None, mode: str = "shooting"
) -> OddsForm:
    asked, rivals = request.GET.copy(), _rivals(roster)
    asked.setdefault("mode", mode)
    rival = None
    if rival_id := asked.get("rival", next(iter(rivals), "") if roster.campaign else ""):
        if not rival_id.isalnum():
            raise Http404(access.NOT_FOUND)
        rival = access.readable(request.user, rival_id).state()
        rivals[rival.id] = rival.name
    if rival and not (rival.members and rival.ruleset.combat):
        rival = None  # Nobody to aim at, so the form asks for a target's numbers.
    form = OddsForm(asked, roster.ruleset, fighter, rival)
    if rivals:
        choices = [("", "Any fighter"), *rivals.items()]
        form.ask("rival", "Gang", choices, rival_id, attrs=RESHAPES)
    return form


def _rivals(roster: Roster) -> dict[str, str]:
    """The campaign's other gangs, for those who may see into it, then the viewer's own."""
    campaign, found = roster.campaign, {}
    if campaign and campaign.readable:
        playing = Membership.objects.filter(campaign_id=campaign.id, active=True).values("gang")
        found = _named(Q(id__in=playing), roster)
    if roster.user_id:
        found |= _named(Q(owner_id=roster.user_id, archived=False), roster)
    return found


def _named(which: Q, besides: Roster) -> dict[str, str]:
    gangs = Gang.objects.filter(which).exclude(id=besides.gang.id).order_by("name")
    return dict(gangs.values_list("id", "name"))


def _one_attack(form: OddsForm) -> Context:
    keys = form.chosen()
    if not keys and form.mode == "shooting":
        raise Impossible("There is no gun or grenade to shoot with. Choose Close combat.")
    if form.fighter and len({key.partition(":")[0] for key in keys}) < len(keys):
        raise Impossible(f"{form.fighter.name} has only one of those. Choose another, or None.")
    found = odds(form.ruleset, form.attack(form.arms[key] for key in keys))
    return {
        "bars": odds_chart.steps(found.chances),
        "working": odds_chart.working(found.plan),
        "plan": found.plan,
    }


def _side_by_side(form: OddsForm, gang: GangState) -> Context:
    attack, lines, unread = form.attack([]), [], []
    at_post = form.cleaned_data["stock"] == "post"
    for offer in shop.stock(gang, at_post=at_post, fighter=form.fighter):
        for weapon in profiles.of_item(offer.item):
            if not profiles.Reading(gang.ruleset, weapon).usable(form.mode):
                continue
            try:
                found = odds(gang.ruleset, replace(attack, weapons=(weapon,)))
            except Impossible as error:
                unread.append(str(error))
            else:
                lines.append(_line(offer, weapon, found))
    lines.sort(key=lambda line: ([-bar.chance for bar in line.endings], line.price, line.name))
    # What every weapon leaves out is the fighters' doing, and is said once.
    shared = [n for n in lines[0].left_out if all(n in x.left_out for x in lines)] if lines else []
    return {
        "lines": [(line, [n for n in line.left_out if n not in shared]) for line in lines],
        "left_out": shared,
        "unread": list(dict.fromkeys(unread)),
    }


def _line(offer: shop.Offer, weapon: Weapon, found: Odds) -> Line:
    notes = ["Ammunition"] if offer.item.fitting else []
    notes += [f"Rare ({offer.rarity})"] if offer.rarity else []
    endings = odds_chart.endings(found.chances)
    return Line(weapon.name, offer.price, " · ".join(notes), endings, found.plan.left_out)


def _respond(
    request: HttpRequest, form: OddsForm, answer: Callable[[OddsForm], Context], context: Context
) -> HttpResponse:
    refusals = [str(error) for errors in form.errors.values() for error in errors]
    if not refusals:
        try:
            context |= answer(form) | {"victim": form.victim()}
        except Impossible as error:
            refusals = [str(error)]
    part = request.headers.get("HX-Target")
    template = f"odds/odds.html#{part}" if part in FRAGMENTS else "odds/odds.html"
    context |= {"form": form, "refusals": refusals}
    return render(request, template, context, status=422 if refusals else 200)


def _no_odds(request: HttpRequest, in_view: InView) -> HttpResponse:
    return render(request, "odds/none.html", {"ruleset": in_view.ruleset, "in_view": in_view})
