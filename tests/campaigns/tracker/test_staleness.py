"""One phone taps with no connection, while the other carries on."""

from dataclasses import replace

import pytest

from campaigns.tracker.rules.staleness import Stale
from gangs.rules.problems import Impossible
from tests.campaigns.tracker.game import Game
from tests.gangs.rules.states import gear

DOWN = "status:Zoë:seriously-injured phase:1:end"


def parted(both_saw, meanwhile):
    game = Game(gear=[gear("lasgun")], profile={"W": 3})
    game.tap(*both_saw.split())
    sight = game.look("ann")
    for each in meanwhile.split():
        game.tap(each, sight=game.look("bob"))
    return game, sight


@pytest.mark.parametrize(
    ("both_saw", "meanwhile", "late", "reason"),
    [
        ("", "status:Zoë:out", "status:Zoë:pinned", "bob has since tapped “Zoë is Out of Action”"),
        ("", "status:Zoë:pinned status:Zoë:active", "status:Zoë:engaged", "Zoë is Active"),
        ("status:Zoë:out", "credit:Zoë:Brakk", "status:Zoë:active", "Brakk took Zoë out"),
        ("status:Zoë:out", "credit:Zoë:Brakk", "credit:Zoë:Hask", "Brakk took Zoë out"),
        ("status:Zoë:out", "injuries:Zoë:3", "injuries:Zoë:2", "3 lasting injury rolls"),
        ("status:Zoë:pinned", "back:1:", "status:Zoë:engaged", "taken back “Zoë is Pinned”"),
        ("bottle:1:fail flee:Zoë:fail", "back:1:", "status:Zoë:engaged", "taken back “Violets"),
        ("", "wound:Brakk:lose", "wound:Brakk:lose", "Brakk lost a wound"),
        ("", "flesh:Zoë:take", "flesh:Zoë:take", "Zoë took a Flesh Wound"),
        ("flesh:Zoë:take flesh:Zoë:take", "status:Zoë:pinned", "flesh:Zoë:take", "is Pinned"),
        ("", "ready:Zoë:off ready:Zoë:on", "ready:Zoë:off", "Zoë is Ready"),
        ("", "phase:2:priority", "ready:Zoë:off", "tapped in round 1. It is now round 2"),
        ("", "phase:2:priority", "status:Zoë:pinned", "tapped in round 1"),
        ("", "phase:2:priority", "bottle:1:fail", "tapped in round 1"),
        ("", "bottle:1:pass", "bottle:1:fail", "passed the Bottle test"),
        ("", "priority:1:1", "priority:0:1", "Priority to Violets"),
        ("phase:1:end", "back:1:", "phase:2:priority", "taken back “Round 1: End phase”"),
        ("", "nerve:Zoë:fail rally:Zoë:pass", "broken:Zoë:on", "Zoë rallied"),
        ("", "empty:Brakk:lasgun.0 reload:Brakk:lasgun.0", "empty:Brakk:lasgun.0", "reloaded"),
        (DOWN, "recovery:Zoë:out", "credit:Zoë:Brakk", "Zoë succumbed"),
        ("status:Zoë:out", "credit:Zoë:Brakk", "back:1:", "Brakk took Zoë out"),
        ("phase:2:action", "ready:Zoë:off", "back:1:", "Zoë has activated"),
        ("", "status:Zoë:out", "end::", "Zoë is Out of Action"),
    ],
)
def test_a_stale_tap_is_refused_and_counts_when_sent_again(both_saw, meanwhile, late, reason):
    game, sight = parted(both_saw, meanwhile)
    before = len(game.taps)
    with pytest.raises(Stale, match=reason):
        game.tap(late, sight=sight)
    assert len(game.taps) == before
    game.tap(late, sight=game.look("ann"))
    assert len(game.taps) == before + 1


@pytest.mark.parametrize(
    ("both_saw", "meanwhile", "late", "reason"),
    [
        (DOWN, "recovery:Zoë:serious", "recovery:Zoë:out", "no longer due"),
        ("", "bottle:1:fail", "bottle:1:pass", "no longer due"),
        ("", "status:Zoë:out", "wound:Zoë:lose", "has left the table"),
        ("", "end::", "status:Zoë:out", "has ended"),
        ("status:Zoë:out", "end::", "back:1:", "has ended"),
    ],
)
def test_a_late_tap_that_cannot_count_says_why(both_saw, meanwhile, late, reason):
    game, sight = parted(both_saw, meanwhile)
    with pytest.raises(Impossible, match=reason):
        game.tap(late, sight=sight)


@pytest.mark.parametrize(
    ("meanwhile", "late", "counted"),
    [
        ("status:Ilse:out", "status:Zoë:pinned status:Zoë:active", 2),
        ("ready:Zoë:off", "flesh:Zoë:take flesh:Zoë:take", 2),
        ("status:Zoë:out", "status:Zoë:out credit:Zoë:Brakk", 1),
        ("status:Zoë:out back:1:", "status:Zoë:pinned", 1),
        ("phase:2:action", "status:Zoë:out credit:Zoë:Brakk", 2),
        ("ready:Zoë:off phase:2:action", "ready:Zoë:off", 0),
        ("nerve:Zoë:pass", "nerve:Zoë:pass", 0),
        ("phase:1:action", "phase:1:action phase:1:end", 1),
        ("phase:2:action", "phase:1:end", 0),
        ("roll:D6:4", "end::", 1),
        ("end::", "end::", 0),
    ],
)
def test_late_taps_that_contradict_nothing_go_through_once(meanwhile, late, counted):
    game, sight = parted("", meanwhile)
    before = len(game.taps)
    game.tap(*late.split(), sight=sight)
    assert len(game.taps) == before + counted


def test_both_phones_may_start_the_next_round():
    game, sight = parted("", "phase:2:action")
    game.tap("phase:2:action", sight=sight)
    game.tap("ready:Zoë:off", sight=replace(sight, round=2))
    assert (game.table.round, game["Zoë"].ready) == (2, False)


def test_a_late_reopening_does_not_undo_a_later_ending():
    game, sight = parted("end::", "back:1: status:Zoë:out end::")
    game.tap("back:1:", sight=sight)
    assert game.table.ended
