"""What is asked of the site at every size."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from django.contrib.auth.models import User
from django.urls import reverse

from benchmarks.pages import FROM_THE_PANEL
from benchmarks.scale.world import PASSWORD, World
from benchmarks.visitor import Request, Visitor
from campaigns.battles.selectors import previews
from campaigns.models import Battle, Campaign, Capture, Draft
from campaigns.overview.selectors import news
from gangs.models import Event
from gangs.roster import load_all


@dataclass(frozen=True)
class Ask:
    name: str
    prepare: Callable[[], Request]
    whole_campaign: bool = False  # It shows, counts or changes all that the campaign has.
    whole_life: bool = False  # Likewise of the player's gangs, or of their gang's past.
    writes_to_each: bool = False  # So its queries may grow with the gangs.
    further_rows: int = 0  # Of a table that it counts, or that is still cheapest to read whole.


def asks(world: World) -> list[Ask]:
    """Of the same rows, however the site has grown."""
    return [*_of_the_site(world), *_of_a_gang(world), *_of_a_campaign(world), *_writes(world)]


def _get(visitor: Visitor, route: str, *args: str, **query: str) -> Callable[[], Request]:
    return partial(visitor.get, reverse(route, args=args, query=query))


def _of_the_site(world: World) -> Iterator[Ask]:
    player, arbiter = Visitor(world.player.user), Visitor(world.war.arbiter)
    yield Ask("Front page, signed out", _get(Visitor(None), "home"))
    yield Ask("Front page", _get(player, "home"), whole_campaign=True, whole_life=True)
    yield Ask("Front page, arbiter", _get(arbiter, "home"), whole_campaign=True)
    yield Ask("New gang", _get(player, "gang-new"))
    yield Ask("Armoury", _get(player, "armoury", "gang-war"))
    yield Ask("House rules", _get(player, "house-ruleset", world.house_id))
    yield Ask("Account", _get(player, "account"))
    yield Ask("Site's accounts", _get(player, "site"), further_rows=User.objects.count())
    listed = _get(player, "api:campaigns")
    yield Ask("API: campaigns", listed, further_rows=Campaign.objects.count())
    yield Ask("API: gangs", _get(player, "api:gangs"), whole_life=True)


def _of_a_gang(world: World) -> Iterator[Ask]:
    player, gang = Visitor(world.player.user), world.player.gang_id
    fighter = world.player.gang().members[0].id
    yield Ask("Gang", _get(player, "gang", gang), whole_life=True)
    yield Ask("Fighter", _get(player, "fighter", gang, fighter), whole_life=True)
    yield Ask("History", _get(player, "gang-history", gang), whole_life=True)
    yield Ask("Post-battle", _get(player, "post-battle", gang), whole_life=True)
    yield Ask("Skirmishes", _get(player, "gang-battles", world.spare.gang_id), whole_life=True)
    yield Ask("API: gang", _get(player, "api:gang", gang), whole_life=True)
    yield Ask("Report", _get(player, "battle-preview", world.draft_id), whole_life=True)
    yield Ask("Tracker", _get(player, "battle-tracker", world.draft_id), whole_life=True)
    first = Battle.objects.filter(id__in=world.batches["war"][Battle]).earliest("reported")
    yield Ask("Battle", _get(player, "battle", first.id))
    older = Event.objects.filter(id__in=world.batches["life"][Event]).earliest("id")
    yield Ask("Undo's preview", _get(player, "undo", older.ref), whole_life=True)


def _of_a_campaign(world: World) -> Iterator[Ask]:
    player, arbiter = Visitor(world.player.user), Visitor(world.war.arbiter)
    campaign = world.war.campaign
    whole = partial(Ask, whole_campaign=True)
    yield whole("Campaign", _get(player, "campaign", campaign.id))
    yield Ask("Poll", _get(player, "campaign", campaign.id, seen=news.stamp(campaign.id)))
    for name, route in {
        "Campaign, arbiter": "campaign",
        "Battles": "campaign-battles",
        "Summary": "campaign-summary",
        "Members": "campaign-members",
        "Fixtures": "fixtures",
        "Offers": "offers",
        "Turf": "turf",
        "New report": "battle-new",
        "Next cycle's preview": "cycle-next",
        "Campaign's print page": "campaign-print",
        "Results as CSV": "campaign-battles-csv",
        "API: campaign": "api:campaign",
        "API: battles": "api:battles",
    }.items():
        yield whole(name, _get(arbiter, route, campaign.id))
    yield whole("Feed", _get(arbiter, "campaign-feed", campaign.id), whole_life=True)
    captives = _get(arbiter, "captives", campaign.id)
    yield whole("Captives", captives, further_rows=2 * Capture.objects.count())
    invitation = campaign.invitations.get().id
    yield whole("Invitation", _get(player, "invitation", invitation), whole_life=True)


def _writes(world: World) -> Iterator[Ask]:
    player, arbiter = Visitor(world.player.user), Visitor(world.war.arbiter)
    campaign, gang = world.war.campaign, world.player.gang_id

    def post(visitor: Visitor, route: str, *args: str, **data: str) -> Callable[[], Request]:
        return partial(visitor.post, reverse(route, args=args), data, {})

    fighter = next(f.id for f in world.player.gang().members if f.status == "active")
    shop = reverse("gang-buy", args=[gang], query={"panel": "shop", "fighter": fighter})
    bought = {"item": "frag-grenade", "fighter_id": fighter}
    yield Ask("Buy", partial(player.post, shop, bought, FROM_THE_PANEL), whole_life=True)
    latest = Event.objects.filter(entries__gang=gang, id__in=world.batches["death"][Event])
    yield Ask("Undo", post(player, "undo", latest.latest("id").ref), whole_life=True)
    draft = Draft.objects.get(id=world.draft_id)
    rosters = {roster.gang.id: roster for roster in load_all(draft.gangs.all(), None)}
    apply = post(player, "battle-apply", draft.id, seen=previews.build(draft, rosters).digest)
    yield Ask("Apply a report", apply, whole_life=True)
    invitation = campaign.invitations.get().id
    yield Ask("Join", post(player, "campaign-join", invitation, gang_id=world.spare.gang_id))
    yield Ask("Leave", post(arbiter, "campaign-leave", campaign.id, gang_id=gang), whole_life=True)
    start = post(arbiter, "cycle-start", campaign.id, number=str(campaign.cycle + 1))
    yield Ask("Next cycle", start, whole_campaign=True, writes_to_each=True)
    name = world.player.user.username
    yield Ask("Sign in", post(Visitor(None), "sign-in", username=name.upper(), password=PASSWORD))
    yield Ask("Sign up", post(Visitor(None), "sign-up", username="newest", password=PASSWORD))
