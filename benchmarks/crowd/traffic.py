"""A club of players in a few campaigns, all playing at once."""

import random
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

from benchmarks import club
from benchmarks.crowd.browser import Browser, Record
from benchmarks.crowd.people import Arbiter, Person, Player
from benchmarks.crowd.servers import Server
from campaigns.demo import players
from campaigns.setup.actions import setup
from campaigns.setup.forms import MOST_CYCLES
from gangs.actions import founding, hiring
from gangs.ledger.write import ActionRequest
from gangs.models import Gang

PLAYERS, CAMPAIGNS = 50, 4
LONGEST_PAUSE = 2  # Seconds between one move and the next.


def found_clubs(gangs: int = PLAYERS, campaigns: int = CAMPAIGNS) -> list[club.Club]:
    """They have credits and cycles enough never to run out."""
    rng, clubs = random.Random(1), [club.campaign() for _ in range(campaigns)]
    for each in clubs:
        call = ActionRequest(each.arbiter)
        setup.change_settings(call=call, campaign_id=each.campaign.id, cycle_count=MOST_CYCLES)
    for number in range(gangs):
        user, house = club.account(), rng.choice(("goliath", "escher"))
        founding.found_gang(
            call=ActionRequest(user), name=f"Gang {number}", ruleset="gang-war", house=house
        )
        player = players.Player(user, Gang.objects.get(owner=user).id, rng)
        hiring.suggest_gang(call=player.call(), gang_id=player.gang_id)
        founding.finish_founding(call=player.call(), gang_id=player.gang_id)
        club.enter(clubs[number % campaigns], player)
        club.grant(player, credits=5000)
    club.analyse()
    return clubs


def sign_in(clubs: Sequence[club.Club], servers: Sequence[Server], record: Record) -> list[Person]:
    people: list[Person] = []
    rngs = map(random.Random, count())
    for each in clubs:
        campaign_id = each.campaign.id
        members = [
            Player(Browser(p.user, servers, record), campaign_id, next(rngs), gang_id=p.gang_id)
            for p in each.players
        ]
        arbiter = Arbiter(Browser(each.arbiter, servers, record), campaign_id, next(rngs))
        for person in (*members, arbiter):
            person.rivals = [other for other in members if other is not person]
            people.append(person)
    return people


@contextmanager
def playing(people: Sequence[Person]) -> Iterator[None]:
    """On leaving, each finishes the move that they are making."""
    over = threading.Event()

    def play(person: Person) -> None:
        while not over.is_set():
            person.take_turn(pause=person.rng.uniform(0, LONGEST_PAUSE))

    with ThreadPoolExecutor(len(people)) as pool:
        turns = [pool.submit(play, person) for person in people]
        try:
            yield
        finally:
            over.set()
    for turn in turns:
        turn.result()
