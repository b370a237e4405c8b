"""What a sensible player does with captives."""

from collections.abc import Sequence

from campaigns.captives import rules as captive_rules
from campaigns.captives.actions import guilders
from campaigns.demo.players import Player
from campaigns.models import Capture, Offer
from campaigns.offers import actions as offer_actions

RANSOM = 30


def sell_captives(campaign_id: str, player: Player) -> None:
    held = Capture.objects.filter(ending="", saleable=True, fighter__captor=player.gang_id)
    for fighter_id in held.order_by("fighter_name").values_list("fighter_id", flat=True):
        if sellers := captive_rules.sellers(player.gang()):
            guilders.sell_captive(
                call=player.call(),
                campaign_id=campaign_id,
                fighter_id=fighter_id,
                seller_id=sellers[0].id,
            )


def rescue_party(cast: Sequence[Player]) -> tuple[Player, Player] | None:
    """A gang that has lost someone, and the gang that holds them."""
    by_gang = {player.gang_id: player for player in cast}
    held = ((p, f.captor_id) for p in cast for f in p.gang().members if f.captor_id in by_gang)
    return next(((player, by_gang[captor_id]) for player, captor_id in held), None)


def offer_ransom(campaign_id: str, home: Player, captor: Player) -> Offer:
    gang = home.gang()
    captive = next(fighter for fighter in gang.members if fighter.captor_id == captor.gang_id)
    offer_actions.make_offer(
        call=home.call(),
        campaign_id=campaign_id,
        proposer_id=home.gang_id,
        recipient_id=captor.gang_id,
        pays=min(RANSOM, gang.credits),
        things=[captive.id],
        note=f"We want {captive.name} back in one piece.",
    )
    return Offer.objects.filter(proposer=home.gang_id).latest("made")
