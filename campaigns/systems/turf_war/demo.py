"""What a sensible player of the demo does with their territories."""

from campaigns.demo.players import Player
from campaigns.models import Territory
from campaigns.systems.turf_war import labour
from campaigns.systems.turf_war.rules import labour as labour_rules

STAKE = 3


def work_territories(player: Player) -> None:
    for territory in Territory.objects.filter(holder=player.gang_id, due=True):
        gang, call = player.gang(), player.call()
        kind, where = (
            territory.kind(gang.ruleset),
            {"gang_id": gang.id, "territory_id": territory.id},
        )
        if kind.gamble:
            labour.gamble(call=call, stake=STAKE, **where)
        elif not kind.labour:
            labour.collect(call=call, **where)
        elif hands := labour_rules.hands(gang, kind.labour)[: kind.labour.workers]:
            labour.work(call=call, worker_ids=[fighter.id for fighter in hands], **where)
        else:
            labour.leave_idle(call=call, **where)
