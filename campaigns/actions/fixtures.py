"""Battles to come: challenges between players, and the arbiter's pairings."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from django.core.exceptions import PermissionDenied

from campaigns import access, bargains
from campaigns.actions import captives, dealing
from campaigns.models import Battle, Campaign, Fixture, Side
from campaigns.rules import pairings
from gangs.ledger.door import Call, Write
from gangs.models import Event, Gang
from gangs.rules.problems import Impossible
from gangs.rules.wording import count

Kind, Status = Fixture.Kind, Fixture.Status


def challenge(
    *,
    call: Call,
    campaign_id: str,
    proposer_id: str,
    recipient_id: str,
    scenario: str = "",
    note: str = "",
) -> Event:
    """The challenger attacks, where the scenario has an attacker."""
    with dealing.dealing(call, "challenge", campaign_id, [proposer_id]) as (w, seat):
        campaign = seat.campaign
        own, other = (roster.gang for roster in dealing.parties(w, proposer_id, recipient_id))
        both = [own.id, other.id]
        _require_cycles(campaign)
        played = _scenario(campaign, scenario, captives.rescuable(both).filter(gang=own).exists())
        due = Fixture.objects.of(campaign).unfought().filter(proposer__in=both, recipient__in=both)
        if due.filter(kind=Kind.CHALLENGE).exists():
            raise Impossible(f"A challenge between {own} and {other} has yet to be settled.")
        w.add(_fixture(campaign, Kind.CHALLENGE, own, other, scenario=scenario, note=note))
        return w.record(f"{own} challenged {other}{played}.")


def _answer(status: str, *, call: Call, campaign_id: str, fixture_id: str) -> Event:
    found = dealing.find(Fixture, campaign_id, fixture_id)
    speaker = found.proposer_id if status == Status.WITHDRAWN else found.recipient_id
    with dealing.dealing(call, "challenge", campaign_id, filter(None, [speaker])) as (w, seat):
        fixture = dealing.answer(w, seat, dealing.find(Fixture, campaign_id, fixture_id), status)
        fixture.cycle = seat.campaign.cycle
        challenger, challenged = fixture.proposer_name, fixture.recipient_name
        if status == Status.WITHDRAWN:
            return w.record(f"{challenger} withdrew its challenge to {challenged}.")
        return w.record(f"{challenged} {status} a challenge from {challenger}.")


accept_challenge = partial(_answer, Status.ACCEPTED)
decline_challenge = partial(_answer, Status.DECLINED)
withdraw_challenge = partial(_answer, Status.WITHDRAWN)


def call_off(*, call: Call, campaign_id: str, fixture_id: str) -> Event:
    """Either gang may call off an agreed challenge. A pairing takes an arbiter."""
    found = dealing.find(Fixture, campaign_id, fixture_id)
    owned = Gang.objects.filter(id__in=found.gang_ids, owner=call.actor)
    own = owned.values_list("id", flat=True)[:1] if found.kind == Kind.CHALLENGE else ()
    with dealing.dealing(call, "challenge", campaign_id, own) as (w, seat):
        if not (seat.is_arbiter or w.rosters):
            who = "its two gangs or an arbiter" if found.kind == Kind.CHALLENGE else "an arbiter"
            raise PermissionDenied(f"Only {who} may call off a {found.kind}.")
        due = (
            Fixture.objects.of(seat.campaign)
            .unfought()
            .filter(id=fixture_id, status=Status.ACCEPTED)
        )
        if (fixture := due.first()) is None:
            raise Impossible("That battle is not waiting to be fought. Reload the page.")
        w.watch(fixture).status = Status.WITHDRAWN
        return w.record(f"{fixture} was called off.")


def draw_pairings(
    *, call: Call, campaign_id: str, cycle: int, gang_ids: Collection[str], scenario: str = ""
) -> Event:
    """For gangs not yet paired in `cycle`. A later draw may take a gang off its bye."""
    with dealing.dealing(call, "pairings", campaign_id) as (w, _):
        seat = access.arbitrating(call.actor, campaign_id)
        campaign, wanted = seat.campaign, set(gang_ids)
        _require_cycles(campaign)
        _scenario(campaign, scenario, may_rescue=False)
        if cycle != campaign.cycle:
            raise Impossible(f"It is now cycle {campaign.cycle}. Reload the page.")
        gangs = {gang.id: gang for gang in bargains.table(seat).gangs if gang.id in wanted}
        if len(gangs) < len(wanted):
            raise Impossible(dealing.NOT_HERE)
        if len(gangs) < 2:
            raise Impossible("Tick at least two gangs for the draw.")
        byes = []
        for old in Fixture.objects.of(campaign).standing().exclude(kind=Kind.CHALLENGE):
            if old.cycle == cycle and (again := sorted(wanted.intersection(old.gang_ids))):
                if old.kind == Kind.PAIRING:
                    raise Impossible(f"{gangs[again[0]]} is already paired for cycle {cycle}.")
                w.remove(old)
            elif old.kind == Kind.BYE:
                byes += old.gang_ids
        drawn = pairings.draw(list(gangs), _meetings(campaign), byes, call.rng)
        made = [
            _fixture(campaign, Kind.PAIRING, gangs[one], gangs[other], scenario=scenario)
            for one, other in drawn.pairs
        ]
        if drawn.bye:
            made.append(_fixture(campaign, Kind.BYE, gangs[drawn.bye], None))
        text = f"Drew {count(len(drawn.pairs), 'pairing')} for cycle {cycle}."
        if drawn.rematches:
            text += f" {count(drawn.rematches, 'rematch', 'rematches')} could not be avoided."
        return w.record(text, details=[f"{w.add(fixture)}." for fixture in made])


def fulfil(w: Write, battle: Battle) -> None:
    """A step of applying a report. It settles the oldest fixture of each two gangs that fought."""
    due = (
        Fixture.objects.unfought()
        .filter(campaign_id=w.campaign_id, proposer_id__in=w.rosters, recipient_id__in=w.rosters)
        .filter(made__lte=battle.reported)
    )
    # Later ones are overwritten, which leaves an agreed fixture before an unanswered one.
    first = {frozenset(fixture.gang_ids): fixture for fixture in due.order_by("-status", "-made")}
    for fixture in first.values():
        fixture = w.watch(fixture)
        fixture.status, fixture.battle_id = Fixture.Status.ACCEPTED, battle.id


def _require_cycles(campaign: Campaign) -> None:
    if campaign.stage != Campaign.Stage.CYCLES:
        raise Impossible("The cycles are over, so there are no more challenges or pairings.")


def _scenario(campaign: Campaign, key: str, may_rescue: bool) -> str:
    """Its name, to end a sentence with."""
    if not key:
        return ""
    if (scenario := campaign.ruleset.scenario.get(key)) is None:
        raise Impossible(f"{campaign.ruleset.name} has no such scenario. Reload the page.")
    if scenario.rescue and not may_rescue:
        raise Impossible(f"{scenario.name} is only for a gang whose opponent holds its fighter.")
    return f" ({scenario.name})"


def _fixture(campaign: Campaign, kind: str, one: Gang, other: Gang | None, **more: str) -> Fixture:
    return Fixture(
        campaign=campaign,
        cycle=campaign.cycle,
        kind=kind,
        status=Status.OPEN if kind == Kind.CHALLENGE else Status.ACCEPTED,
        proposer=one,
        proposer_name=one.name,
        recipient=other,
        recipient_name=other.name if other else "",
        **more,
    )


def _meetings(campaign: Campaign) -> list[list[str]]:
    """Battles that were fought, and those that are agreed."""
    fought: defaultdict[str, list[str]] = defaultdict(list)
    sides = Side.objects.filter(battle__campaign=campaign, gang__isnull=False)
    for battle_id, gang_id in sides.values_list("battle_id", "gang_id"):
        fought[battle_id].append(gang_id)
    agreed = Fixture.objects.of(campaign).unfought().filter(status=Status.ACCEPTED)
    return [*fought.values(), *(fixture.gang_ids for fixture in agreed)]
