"""A small site made through the real actions, and the three ways in which it then grows."""

import math
import random
from dataclasses import dataclass

from django.contrib.auth.models import User

from armoury.common.paging import PAGE_SIZE
from armoury.editor import actions as house_rules
from armoury.store import catalogue, versions
from benchmarks import club
from benchmarks.scale.copies import Batch, multiply, recording, without
from campaigns.battles.actions import drafts
from campaigns.battles.rules.report import Combatant, Force, Report
from campaigns.cycles import actions as cycle_actions
from campaigns.demo import season
from campaigns.demo.players import RULESET, Player
from campaigns.fixtures import actions as fixture_actions
from campaigns.models import Arbiter, Campaign, Cycle, Invitation
from campaigns.offers import actions as offer_actions
from campaigns.overview import actions as overview_actions
from campaigns.setup.actions import setup
from gangs.actions import departures, founding, hiring
from gangs.ledger.write import ActionRequest
from gangs.models import Event, Fighter, Gang

PASSWORD = "to be measured"
GANGS_TO_A_RULESET = 50


@dataclass(frozen=True)
class World:
    war: club.Club
    draft_id: str  # A report between its first two players, ready to apply.
    spare: Player  # Another gang of the first player's, in no campaign.
    house_id: str  # That player's house rules.
    batches: dict[str, Batch]

    @property
    def player(self) -> Player:
        return self.war.players[0]


def found(gangs: int, battles: int, rng: random.Random) -> World:
    versions.current(RULESET)  # Before any recording, since every copy shares it.
    with recording() as played:
        war = club.turf_war(gangs, battles, rng)
        draft_id = _leave_business(war, rng)
    player, batches = war.players[0], {"war": played}
    with recording() as batches["newcomer"]:
        _newcomer(rng)
    with recording() as batches["author"]:
        _publish(club.account())
    with recording() as batches["spare"]:
        spare = _small_gang(player.user, rng)
    with recording() as batches["life"]:
        _live(player)
    with recording() as batches["death"]:
        _lose_a_recruit(player)
    for model, keys in (*batches["life"].items(), *batches["death"].items()):
        played[model] |= keys  # They are part of that gang's past, wherever it is copied.
    player.user.set_password(PASSWORD)
    player.user.is_staff = True
    player.user.save()
    multiply(batches["newcomer"], PAGE_SIZE)  # Enough to fill the first page of each list.
    return World(war, draft_id, spare, _publish(player.user), batches)


def crowd(world: World, gangs: int, events: int) -> None:
    """Other people's, until the site holds at least so many."""
    war, newcomer = world.batches["war"], world.batches["newcomer"]
    each = len(newcomer[Event]) / len(newcomer[Gang])
    spare_events = events - Event.objects.count() - (gangs - Gang.objects.count()) * each
    multiply(war, math.ceil(spare_events / (len(war[Event]) - len(war[Gang]) * each)))
    multiply(newcomer, math.ceil((gangs - Gang.objects.count()) / len(newcomer[Gang])))
    multiply(world.batches["author"], gangs // GANGS_TO_A_RULESET)


def widen(world: World, times: int) -> None:
    """The same campaign, with so many times its gangs, battles, offers and the rest."""
    multiply(without(world.batches["war"], Campaign, Arbiter, Invitation, Cycle), times - 1)


def age(world: World, gangs: int, events: int, fallen: int) -> None:
    """The first player gains gangs, and their gang gains a history."""
    multiply(world.batches["spare"], gangs)
    multiply(world.batches["life"], events // len(world.batches["life"][Event]))
    multiply(world.batches["death"], fallen)


def _leave_business(war: club.Club, rng: random.Random) -> str:
    """A new cycle, with pairings, a challenge, an offer and a report. Returns the report's id."""
    ids, arbiter = {"campaign_id": war.campaign.id}, war.arbiter
    war.players.sort(key=lambda player: -sum(fighter.fit for fighter in player.gang().members))
    one, other, *_ = war.players
    cycle = war.campaign.cycle + 1
    setup.change_settings(
        call=ActionRequest(arbiter), campaign_id=war.campaign.id, cycle_count=cycle + 1
    )
    cycle_actions.start_cycle(call=ActionRequest(arbiter), number=cycle, **ids)
    war.campaign.refresh_from_db()
    season.challenge(war.campaign, other, one)
    if paired := [player.gang_id for player in war.players[2:]]:
        fixture_actions.draw_pairings(
            call=ActionRequest(arbiter, rng=rng),
            campaign_id=war.campaign.id,
            cycle=cycle,
            gang_ids=paired,
        )
    club.grant(one, credits=1000)
    offer_actions.make_offer(
        call=other.call(),
        campaign_id=war.campaign.id,
        proposer_id=other.gang_id,
        recipient_id=one.gang_id,
        wants=5,
    )
    overview_actions.announce(call=ActionRequest(arbiter), headline="Game night", **ids)
    report = Report(tuple(_force(player, won=player is one) for player in (one, other)))
    draft = drafts.start_report(
        call=one.call(), gang_ids=report.gang_ids, campaign_id=ids["campaign_id"]
    )
    drafts.tell_outcome(call=one.call(), draft_id=draft.id, report=report)
    drafts.roll_dice(call=one.call(), draft_id=draft.id)
    return draft.id


def _force(player: Player, *, won: bool) -> Force:
    crew = tuple(Combatant(fighter.id) for fighter in player.gang().members if fighter.fit)
    return Force(player.gang_id, crew, won=won, held_field=won)


def _small_gang(user: User, rng: random.Random) -> Player:
    event = founding.found_gang(
        call=ActionRequest(user), name="Sump Rats", ruleset=RULESET, house="goliath"
    )
    player = Player(user, next(iter(event.rosters)), rng)
    for kind, skill, item, *_ in club.COMMAND[:2]:
        player.hire(kind, "", skill, item)
    return player


def _newcomer(rng: random.Random) -> None:
    """Three gangs just begun, and a public campaign for one of them."""
    user = club.account()
    first, *_ = (_small_gang(user, rng) for _ in range(3))
    event = setup.create_campaign(
        call=ActionRequest(user), name="Open Night", ruleset=RULESET, public=True
    )
    club.enter(club.Club(Campaign.objects.get(id=event.campaign_id), user, []), first)


def _publish(user: User) -> str:
    house = house_rules.begin(user, "Club rules", catalogue.find(user, RULESET))
    house_rules.publish(user, house.id)
    return house_rules.share(user, house.id, shared=True).id


def _live(player: Player) -> None:
    """Two events that leave the gang as it was, so that copies of them do too."""
    club.grant(player, credits=5)
    club.grant(player, credits=-5)


def _lose_a_recruit(player: Player) -> None:
    """Hired by an override, and paid for by a gift."""
    ids, before = {"gang_id": player.gang_id}, player.gang().credits
    club.grant(player, credits=-before)
    call = ActionRequest(player.user, override="On credit")
    hiring.hire(call=call, fighter_type="juve", **ids)
    hired = Fighter.objects.filter(gang=player.gang_id).latest("position").id
    departures.retire(call=player.call(), fighter_id=hired, **ids)
    club.grant(player, credits=before - player.gang().credits)
