"""The demo's players, and founding their gangs."""

import random
from dataclasses import dataclass
from pathlib import Path

import msgspec
from django.contrib.auth.models import User

from gangs import access
from gangs.actions import advancing, buying, details, founding, hiring
from gangs.ledger.write import ActionRequest
from gangs.models import Fighter, Gang
from gangs.rules.state import GangState

RULESET = "gang-war"
PLANS = Path(__file__).with_name("gangs.toml")


class Plan(msgspec.Struct, frozen=True):
    player: str
    name: str
    house: str
    fighters: list[list[str]]
    colour: str = ""


@dataclass(frozen=True)
class Player:
    user: User
    gang_id: str
    rng: random.Random

    def call(self) -> ActionRequest:
        return ActionRequest(self.user, rng=self.rng)

    def gang(self) -> GangState:
        return access.readable(self.user, self.gang_id).state()

    def hire(self, fighter_type: str, name: str, skill: str, *items: str) -> None:
        gang_id = self.gang_id
        hiring.hire(call=self.call(), gang_id=gang_id, fighter_type=fighter_type, name=name)
        hired = Fighter.objects.filter(gang_id=gang_id).latest("position").id
        for item in items:
            buying.buy(call=self.call(), gang_id=gang_id, fighter_id=hired, item=item)
        if skill:
            advancing.choose_starting_skill(
                call=self.call(), gang_id=gang_id, fighter_id=hired, skill=skill
            )


def plans() -> list[Plan]:
    return msgspec.toml.decode(PLANS.read_bytes(), type=dict[str, list[Plan]])["gangs"]


def found(user: User, plan: Plan, rng: random.Random) -> Player:
    founding.found_gang(call=ActionRequest(user), name=plan.name, ruleset=RULESET, house=plan.house)
    player = Player(user, Gang.objects.get(owner=user).id, rng)
    if plan.colour:
        details.describe_gang(
            call=player.call(),
            gang_id=player.gang_id,
            name=plan.name,
            colour=plan.colour,
            story="",
            shared=False,
        )
    for fighter in plan.fighters:
        player.hire(*fighter)
    founding.finish_founding(call=player.call(), gang_id=player.gang_id)
    return player
