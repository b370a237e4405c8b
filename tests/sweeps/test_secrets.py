"""Nothing private reaches an outsider, and a private thing answers as a missing one does."""

import re
from dataclasses import replace
from itertools import product

import pytest
from django.urls import reverse

from armoury.models import HouseRuleset
from campaigns.models import Arbiter, Campaign, Draft, Fixture, Invitation, Offer, Territory
from gangs.models import Advancement, Event, Fighter, Gang, Injury, Item, Picture
from tests.permissions.rows import OWNER, SIGNED_OUT, STRANGER, get, post, routes
from tests.permissions.table import DEAD_ENDS, TABLE
from tests.permissions.world import rolled_back
from tests.sweeps import hideout
from tests.sweeps.crawling import crawl, scenes, variety
from tests.sweeps.hideout import FORMER, KEEPER, OPPONENT
from tests.sweeps.reading import Input, shape
from tests.sweeps.sending import Request, Sender, words
from tests.sweeps.values import EXHAUSTIVE, sampled

pytestmark = [pytest.mark.django_db, pytest.mark.long, pytest.mark.sqlite]

SORTS = {
    Gang: ["gang_id"],
    Campaign: ["campaign_id"],
    Fighter: ["fighter_id", "captive"],
    Item: ["item_id"],
    Injury: ["injury_id"],
    Advancement: ["advancement_id"],
    Picture: ["picture_id"],
    Draft: ["battle_id", "fought", "skirmish", "skirmish_fought"],
    Invitation: ["invitation_id"],
    Offer: ["offer_id"],
    Fixture: ["fixture_id"],
    Territory: ["territory_id"],
    Arbiter: ["arbiter_id"],
    HouseRuleset: ["ruleset_id"],
}
# The short run leaves these out, since quicker routes show the same things.
SLOW_TWINS = ("gang-print", "campaign-print", "campaign-pdf", "odds", "api:openapi", "armoury-")
NO_ID = re.compile("Integer|Boolean|Line|Date|roll-|next$|token$|override$")
# Ids that a route may take, and that its row leaves out.
OPTIONAL = [
    get("odds-shop", OWNER, rival="@other", fighter="@brakk"),
    get("gang-print-view", OWNER, which="picked", fighter="@brakk"),
    get("gang-history", OWNER, fighter="@brakk"),
    get("battle", OWNER),
    get("gang-new", OWNER, ruleset="underhive"),
    get("house-rules", OWNER, extend="underhive"),
    get("campaign-members", OWNER, gang="@gang_id"),
    post("undo", OWNER, also="@ref"),
    post("offer-make", OWNER, proposer_id="@gang_id", recipient_id="@other", things="@stashed"),
]


@pytest.fixture(scope="module")
def hidden(world, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        yield hideout.build()


class Watcher(Sender):
    def __init__(self, world, hidden):
        super().__init__(world)
        self.hidden, self.sessions, self.met = hidden, world.sessions | hidden.sessions, set()

    def keep(self, request, note=""):
        reply = super().keep(request, note)
        if reply is None:
            return None
        text, known = words(reply), self.hidden.known.get(request.role, ())
        for word, what in self.hidden.secrets.items():
            if word in text and request.role == KEEPER:
                self.met.add(word)
            elif word in text and word not in known and word not in repr(request):
                self.fault(f"{request.match.view_name} shows {what}", f"{request} {note}")
        if reply.status_code == 200 and request.method == "GET":
            self.check_headers(request, reply)
        return reply

    def check_headers(self, request, reply):
        route = request.match.view_name
        if route != "term" and "private" not in reply.get("Cache-Control", ""):
            self.fault(f"A shared cache may keep {route}", request)
        if reply["Referrer-Policy"] not in ("same-origin", "no-referrer"):
            self.fault(f"Other sites are told the address of {route}", request)


def pages(hidden, role):
    """Every route that reads one thing, for everything in the hideout."""
    gangs = hidden.gangs if EXHAUSTIVE else hidden.tangled[role]
    fighters = Fighter.objects.filter(gang__in=gangs, position=1)
    events = Event.objects.filter(entries__gang__in=gangs, shared=True).distinct()
    choices = {
        ("gang_id",): product(gangs),
        ("gang_id", "fighter_id"): fighters.values_list("gang_id", "id"),
        ("gang_id", "picture_id"): Picture.objects.filter(gang__in=gangs).values_list("gang", "id"),
        ("battle_id",): Draft.objects.filter(gangs__in=gangs).distinct().values_list("id"),
        ("ref",): events.values_list("ref"),
        ("campaign_id",): product(
            c for c in hidden.campaigns if EXHAUSTIVE or c in hidden.tangled[role]
        ),
        ("key",): product(key for key in hidden.rules if EXHAUSTIVE or key in hidden.tangled[role]),
        (): [()] if EXHAUSTIVE or role == STRANGER else [],
    }
    readable = {row.route for row in TABLE if row.method == "GET"} - DEAD_ENDS
    for parameters, values in choices.items():
        names = [name for name, own in routes() if own == parameters and name in readable]
        for name, value in product(names, values):
            if EXHAUSTIVE or not name.startswith(SLOW_TWINS):
                yield Request.to(role, "GET", reverse(name, args=value))


def subject(request):
    """Each variety of request is tried for each gang, campaign, battle, event and ruleset."""
    named = ("gang_id", "campaign_id", "battle_id", "ref", "key")
    return *variety(request), *(request.match.kwargs.get(name) for name in named)


def test_no_page_shows_an_outsider_anything_private(world, hidden):
    """The keeper's turn shows that the secrets can be seen at all, and that they stay text."""
    watcher = Watcher(world, hidden)
    for role in (STRANGER, SIGNED_OUT, FORMER, OPPONENT, KEEPER):
        if EXHAUSTIVE:
            for request, reply in crawl(watcher, pages(hidden, role), set(), subject):
                if reply is not None and "<form" in words(reply):
                    watcher.send(request.with_htmx())
        else:
            for request in pages(hidden, role):
                watcher.send(request)
    watcher.finish()
    shown = {hidden.secrets[word] for word in watcher.met}
    assert {
        "an offer",
        "the story of a battle",
        "a fighter's notes in a private campaign's gang",
    } <= shown


def answer(reply, sent):
    """What a reply says, apart from the id that was sent and the tokens that it hands out."""
    if reply is None or reply.stored:
        return reply and reply.status_code
    text = f"{reply.status_code} {reply.get('Location')} {reply.content.decode(errors='replace')}"
    return re.sub(r"\b(\w{64}|[a-z2-7]{16})\b|\d\d(:|%3A)\d\d[\w:.%]*", "", text.replace(sent, ""))


def sorts_of_ids():
    sorts = {
        key: names
        for model, names in SORTS.items()
        for key in model.objects.values_list("id", flat=True)
    }
    sorts |= dict.fromkeys(Event.objects.values_list("ref", flat=True), ("ref", "shared_ref"))
    keys = [house.key for house in HouseRuleset.objects.only("id")]
    return sorts | dict.fromkeys(["underhive", "gang-war", *keys], ("key",))


def places_for_ids(watcher, request, sorts):
    """Each input that holds an id, or could, with the sorts of private id to put there."""
    held = {"path": request.match.kwargs, "query": request.query, "body": request.body}
    found = {}
    if EXHAUSTIVE:
        for where, kind in watcher.inputs(request).items():
            if where.place in ("query", "body") and not NO_ID.search(f"{kind} {where.name}"):
                found[where] = ("gang_id", "fighter_id", "item_id", "ref", "key")
    for place, values in held.items():
        for name, value in values.items():
            last = value[-1] if isinstance(value, list) else value
            if last in sorts:
                found[Input(place, name)] = sorts[last]
    return found


def cases(watcher, world):
    """Each request and input once, with a sort of private id."""
    tried = set()
    for rows, share in ((OPTIONAL, 1), (TABLE, 16)):
        for _, requests in scenes(world, rows):
            sorts = sorts_of_ids()
            for request in requests:
                for where, names in places_for_ids(watcher, request, sorts).items():
                    roles = [request.role, SIGNED_OUT] if where.place == "path" else [request.role]
                    for name, role in product(names, roles):
                        case = f"{request.method} {request.match.view_name} {where.place}"
                        case += f" {shape(where.name)} {name} {role == SIGNED_OUT}"
                        if case not in tried and sampled(case, share):
                            tried.add(case)
                            yield replace(request, role=role), where, name


def test_a_private_id_answers_as_a_missing_one_does(world, hidden):
    watcher, places = Watcher(world, hidden), set()
    for request, where, name in cases(watcher, world):
        places.add(where.place)
        ids = hidden.private[name], hidden.private[name][:-8] + "abcdefab"
        private, missing = (answer(watcher.send(request.having(where, i)), i) for i in ids)
        if private != missing:
            watcher.fault(
                f"{request.match.view_name} tells a private {where.name}", f"{request} {name}"
            )
    watcher.finish()
    assert places == {"path", "query", "body"}
