"""Making up what happened on the table. Everything after that is the real report's work."""

import random
from collections.abc import Sequence

from campaigns.actions import battles
from campaigns.demo.players import Player
from campaigns.rules.report import Combatant, Force, Report
from gangs.rules.state import FighterState


def fight(campaign_id: str, one: Player, other: Player, rng: random.Random) -> None:
    winner, loser = rng.sample([one, other], 2)
    victors, beaten = _fit(winner), _fit(loser)
    won = Force(
        winner.gang_id,
        _crew(victors, beaten, rng.randint(1, 2), rng),
        won=True,
        held_field=True,
        credits=rng.randint(3, 6) * 10,
        reputation=rng.randint(2, 3),
        turf_size=1,
    )
    lost = Force(
        loser.gang_id,
        _crew(beaten, victors, rng.randint(2, 4), rng),
        credits=rng.randint(1, 3) * 5,
        reputation=rng.randint(0, 1),
    )
    battles.report_battle(call=winner.call(), report=Report((won, lost)), campaign_id=campaign_id)


def _fit(player: Player) -> list[FighterState]:
    return [fighter for fighter in player.gang().members if fighter.fit]


def _crew(
    fighters: Sequence[FighterState],
    enemies: Sequence[FighterState],
    losses: int,
    rng: random.Random,
) -> tuple[Combatant, ...]:
    fallen = rng.sample(fighters, min(losses, len(fighters)))
    deadliness = [enemy.cost for enemy in enemies]
    return tuple(
        Combatant(fighter.id, "out", by=rng.choices(enemies, deadliness)[0].id)
        if fighter in fallen
        else Combatant(fighter.id, rallies=int(rng.random() < 0.2))
        for fighter in fighters
    )
