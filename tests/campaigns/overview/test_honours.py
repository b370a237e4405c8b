from campaigns.overview.rules import honours


def career(name, status="active", kills=0, scars=0, cost=50):
    return honours.Career(name, name, "gang", "Slag Dogs", status, None, kills, scars, cost)


def awarded(*careers):
    return [(h.title, h.holder.name, h.feat, h.level) for h in honours.awarded(careers)]


def test_the_dead_keep_their_deeds_but_not_their_price():
    assert awarded(career("Brakk", "dead", 4, 2, 300), career("Pup", kills=1)) == [
        ("Most kills", "Brakk", "4 kills", 0),
        ("Most scarred", "Brakk", "2 injuries", 0),
        ("Most expensive", "Pup", "50 credits", 0),
    ]


def test_a_tie_is_owned_up_to_and_a_nought_wins_nothing():
    assert awarded(career("Tusk"), career("Gorm")) == [("Most expensive", "Gorm", "50 credits", 1)]
    assert awarded() == []
