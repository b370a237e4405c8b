from gangs.actions import buying, trading
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.cast import make_campaign


def search(player, *names, roll=7):
    trader_ids = [player.fighter(name).id for name in names]
    player.do(trading.roll_availability, trader_ids=trader_ids, rolls={"availability": roll})
    return player.gang.rarity


def test_the_leader_each_champion_and_each_ten_reputation_add_to_the_roll(dogs):
    dogs.arrange(reputation=19)
    assert search(dogs, "Brakk", "Hask", "Hask") == 7 + 2 + 1 + 1


def test_the_roll_opens_goods_up_to_its_rarity(dogs, refused):
    search(dogs, roll=9)
    dogs.do(buying.buy, item="medicae-kit")
    with refused(dogs, Refused, r"Rare \(10\)"):
        dogs.do(buying.buy, item="grav-chute")


def test_in_a_campaign_a_search_spends_an_action(dogs, arbiter, refused):
    make_campaign(arbiter, dogs)
    dogs.arrange("Brakk", has_action=True)
    assert search(dogs, "Brakk") == 9
    for traders in (["Brakk"], ["Dreg"], []):
        with refused(dogs, Refused, "post-battle action"):
            search(dogs, *traders)


def test_the_post_is_shut_while_founding(new, refused):
    with refused(new, Impossible, "once the gang is founded"):
        search(new)
