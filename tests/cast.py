"""The cast that every test shares, and short ways to set a gang up through the real actions."""

import random
from functools import wraps

import pytest
from django.contrib.auth.models import User
from django.db import transaction

from gangs.actions import advancing, buying, founding, hiring
from gangs.ledger.door import Call, write
from gangs.models import Fighter, Gang, Item, new_id
from gangs.roster import Roster
from tests.recording import Recording

PASSWORD = "a long hive password"


def make_user(name):
    return User.objects.create_user(name, password=PASSWORD)


@pytest.fixture
def owner(db):
    return make_user("owner")


@pytest.fixture
def rival(db):
    return make_user("rival")


@pytest.fixture
def arbiter(db):
    return make_user("arbiter")


@pytest.fixture
def stranger(db):
    return make_user("stranger")


def call(user, override="", **rolls):
    """`call(owner, fee=7)` types a 7 for the roll named "fee". Other dice are seeded."""
    typed = {key.replace("_", "-"): str(shows) for key, shows in rolls.items()}
    return Call(user, override=override, rolls=typed, rng=random.Random(1))


def post(client, url, **data):
    return client.post(url, {"token": new_id(), **data})


class Player:
    """A user and their gang. Fighters are named by name."""

    def __init__(self, user, name="Slag Dogs", house="goliath", ruleset="gang-war", budget=None):
        self.user = user
        event = founding.found_gang(
            call=call(user), name=name, ruleset=ruleset, house=house, budget=budget
        )
        self.id = event.entries.get().gang_id

    @classmethod
    def of(cls, user, gang_id):
        """For a gang that exists already."""
        player = cls.__new__(cls)
        player.user, player.id = user, gang_id
        return player

    def do(self, action, override="", rolls=None, **arguments):
        return action(call=call(self.user, override, **(rolls or {})), gang_id=self.id, **arguments)

    @property
    def gang(self):
        return Gang.objects.get(id=self.id)

    @property
    def roster(self):
        return Roster.open(self.gang, self.user.pk).load()

    @property
    def state(self):
        return self.roster.state()

    @property
    def sheet(self):
        return self.roster.sheet()

    def fighter(self, name):
        return Fighter.objects.get(gang_id=self.id, name=name)

    def item(self, key):
        return Item.objects.get(gang_id=self.id, key=key)

    def card(self, name):
        sheet = self.sheet
        return next(card for card in (*sheet.cards, *sheet.former) if card.name == name)

    def stat(self, name, key):
        return next(stat.value for stat in self.card(name).stats if stat.key == key)

    def hire(self, fighter_type, name, *items, skill=None):
        self.do(hiring.hire, fighter_type=fighter_type, name=name)
        fighter_id = self.fighter(name).id
        for item in items:
            self.do(buying.buy, fighter_id=fighter_id, item=item)
        if skill:
            self.do(advancing.choose_starting_skill, fighter_id=fighter_id, skill=skill)
        return fighter_id

    def arrange(self, name=None, **fields):
        """Sets fields of a fighter, or of the gang, through the door so that history agrees."""
        with write(call(self.user), "edit", [self.id]) as w:
            roster = w.rosters[self.id]
            row = roster.get(Fighter, self.fighter(name).id) if name else roster.gang
            for field, value in fields.items():
                setattr(row, field, value)
            return w.record("Arranged for a test.")


def _replayed(found):
    """Founds the gang through the actions once per process, and after that copies its rows."""
    (usual_name,) = found.__defaults__
    recording = None

    @wraps(found)
    def player_of(user, name=usual_name):
        nonlocal recording
        if recording is None:
            with transaction.atomic():
                recording = Recording(found(user).id)
                transaction.set_rollback(True)
        return Player.of(user, recording.replay(user, name))

    return player_of


@_replayed
def goliaths(user, name="Slag Dogs"):
    """Founded. Rating 530 (190 + 115 + 80 + 60 + 60 + 25), which leaves 470 credits."""
    player = Player(user, name)
    player.hire("leader", "Brakk", "power-hammer", skill="true-grit")
    player.hire("champion", "Hask", "stub-gun", skill="bull-charge")
    player.hire("ganger", "Dreg", "stub-cannon")
    player.hire("ganger", "Tusk")
    player.hire("ganger", "Gorm")
    player.hire("juve", "Pup")
    player.do(founding.finish_founding)
    return player


@_replayed
def eschers(user, name="Violet Static"):
    """Founded. Rating 400 (130 + 95 + 55 + 50 + 50 + 20), which leaves 600 credits."""
    player = Player(user, name, house="escher")
    player.hire("leader", "Zoë", "laspistol", skill="sprint")
    player.hire("champion", "Ilse", skill="dodge")
    player.hire("ganger", "Nettle", "lasgun")
    player.hire("ganger", "Quill")
    player.hire("ganger", "Wren")
    player.hire("juve", "Moth")
    player.do(founding.finish_founding)
    return player


@pytest.fixture
def dogs(owner):
    return goliaths(owner)


@pytest.fixture
def violets(rival):
    return eschers(rival)
