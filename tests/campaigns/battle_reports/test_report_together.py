"""Setting a battle up, and two players filling in one report."""

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.battles.actions import battles
from campaigns.models import Battle, Campaign, Draft
from gangs.rules.problems import Impossible
from tests.campaigns.battles import id_of, injury, reward
from tests.cast import call, post


class Phone:
    """One user's browser, on the only report."""

    def __init__(self, user):
        self.client = Client()
        self.client.force_login(user)

    def url(self, step, side=""):
        return reverse(f"battle-{step}", args=[Draft.objects.latest("started").id]) + (
            side and f"?side={side}"
        )

    def get(self, step="preview"):
        return self.client.get(self.url(step), follow=True)

    def post(self, step, data=None, side="", **more):
        data = {"revision": Draft.objects.latest("started").revision, **(data or {}), **more}
        return post(self.client, self.url(step, side), **data)

    def confirm(self):
        return self.post("apply", seen=self.get().context["preview"].digest)


def crews(*players):
    return {f"crew-{p.id}": [f.id for f in p.state.members if f.fit] for p in players}


def out(name):
    return {f"fate-{id_of(name)}": "out"}


@pytest.fixture
def phones(campaign, dogs, violets):
    one, other = Phone(dogs.user), Phone(violets.user)
    post(one.client, reverse("battle-new", args=[campaign.id]), gang_ids=[dogs.id, violets.id])
    one.post("crews", crews(dogs, violets))
    return one, other


def test_a_fixtures_link_sets_the_scenario_and_the_attacker(campaign, dogs, violets):
    phone, start = Phone(dogs.user), reverse("battle-new", args=[campaign.id])
    terms = {"scenario": "looters", "attacker": violets.id}
    assert 'value="looters"' in phone.client.get(start, terms).text
    post(phone.client, start, gang_ids=[dogs.id, violets.id], **terms)
    page = phone.get("crews").text
    assert '<option value="looters" selected>' in page
    assert '<option value="1" selected>Violet Static' in page


def test_a_random_crew_is_drawn_from_the_fit(phones, dogs, violets):
    for name in ("Brakk", "Hask", "Dreg"):
        dogs.arrange(name, recovery="next-battle")
    draw = {"draw": dogs.id, **crews(violets)}
    assert "has 3 fit fighters" in phones[0].post("crews", {f"size-{dogs.id}": 4, **draw}).text
    phones[0].post("crews", {f"size-{dogs.id}": 3, **draw})
    assert Draft.objects.get().report.crews[dogs.id] == [id_of(n) for n in ("Tusk", "Gorm", "Pup")]
    assert "data-crew-rating>145<" in phones[0].get("crews").text


def test_unspent_xp_is_pointed_out(phones, dogs):
    assert "Unspent XP" not in phones[0].get("crews").text
    dogs.arrange("Hask", xp=9)
    assert "Hask (9)" in phones[0].get("crews").text


def test_each_player_chooses_their_own_crew(phones, dogs, violets):
    both = crews(dogs, violets)
    phones[0].post("crews", {**both, f"crew-{dogs.id}": id_of("Brakk")}, revision=1)
    phones[1].post("crews", {**both, f"crew-{violets.id}": id_of("Wren")}, revision=1)
    chosen = Draft.objects.get().report.crews
    assert chosen == {dogs.id: [id_of("Brakk")], violets.id: [id_of("Wren")]}


def test_two_whole_pages_are_merged(phones):
    phones[0].post("outcome", out("Dreg"), revision=1, winner=0, story="We won.")
    phones[1].post("outcome", out("Wren"), revision=1, winner=0, bottled=1, story="They cheated.")
    report = Draft.objects.get().report
    fallen = [c.fighter_id for _, c in report.combatants() if c.fate == "out"]
    assert fallen == [id_of("Dreg"), id_of("Wren")]
    assert (report.sides[1].bottled, report.story) == (True, "We won.\n\nThey cheated.")


@pytest.mark.parametrize("winner", [1, "draw"])
def test_a_disagreement_is_named_and_changes_nothing(phones, winner):
    phones[0].post("outcome", revision=1, winner=0)
    reply = phones[1].post("outcome", revision=1, winner=winner)
    assert "owner has just given a different answer about who won" in reply.text
    assert Draft.objects.get().report.sides[0].won


def test_each_player_tells_and_rolls_for_their_own_side(phones, dogs, violets):
    one, other = phones
    one.post("outcome", out("Dreg"), side="mine", revision=1, winner=0)
    assert Draft.objects.get().waiting_for == "the side of Violet Static"
    assert f"fate-{id_of('Dreg')}" not in other.get().text
    other.post("outcome", out("Wren"), revision=1, winner=0)
    one.post("dice")
    assert {key.split("-")[1] for key in Draft.objects.get().rolls} == {id_of("Dreg")}
    waiting = one.get()
    assert "the other side's dice" in waiting.text
    pulse = f"{one.url('pulse')}?stamp={waiting.context['stamp']}"
    assert one.client.get(pulse).status_code == 204
    other.post("dice", {f"roll-{injury('Wren')}": 52})
    assert one.client.get(pulse).headers["HX-Refresh"] == "true"
    one.confirm()
    assert violets.fighter("Wren").recovery


def test_a_blank_left_on_one_phone_does_not_wipe_the_others_roll(phones):
    key = injury("Wren")
    phones[0].post("outcome", out("Wren"), winner=0)
    phones[1].post("dice", {f"roll-{key}": 52, f"was-{key}": ""})
    phones[0].post("dice", {f"roll-{key}": "", f"was-{key}": ""})
    roll = Draft.objects.get().rolls[key]
    assert (roll.shows, roll.by_site) == (52, False)


def test_typing_reveals_the_next_roll_and_bears_with_a_half_typed_one(phones):
    phones[0].post("outcome", out("Wren") | out("Moth"), winner=0)
    typed = {f"roll-{injury('Wren')}": 11, f"roll-{injury('Moth')}": 5}
    page = phones[0].post("dice", typed, live="on").text
    assert "XP for Lesson Learned" in page
    assert "a D66 cannot show 5" in page


def test_a_report_waits_for_the_opponent_and_a_change_asks_again(phones, dogs):
    one, other = phones
    Campaign.objects.update(confirm_reports=True)
    one.post("outcome", {f"credits-{dogs.id}": 90}, winner=0)
    one.confirm()
    draft = Draft.objects.get()
    assert draft.waiting_for == "the confirmation of Violet Static"
    with pytest.raises(Impossible, match="Violet Static must confirm"):
        battles.apply_report(call=call(dogs.user), draft_id=draft.id)
    other.post("rewards", {f"credits-{dogs.id}": 30})
    other.confirm()
    assert Draft.objects.get().waiting_for == "the confirmation of Slag Dogs"
    assert not Battle.objects.exists()
    one.confirm()
    assert dogs.gang.credits == 500


def test_an_arbiter_needs_no_confirmation_and_undoes_from_the_battle_page(phones, arbiter, dogs):
    Campaign.objects.update(confirm_reports=True)
    phones[0].post("outcome", {f"credits-{dogs.id}": 90}, winner=0, story="<b>Glory</b>")
    judge = Phone(arbiter)
    judge.confirm()
    assert "Ask an arbiter" in phones[0].get().text
    page = judge.get()
    assert "&lt;b&gt;Glory" in page.text
    undoing = reverse("undo", args=[page.context["undo_ref"]])
    post(judge.client, undoing, next=page.request["PATH_INFO"])
    assert dogs.gang.credits == 470
    assert "Confirm, and ask Violet Static" in phones[0].get().text


def test_a_gang_on_its_own_is_ambushed_captured_and_rescued(dogs):
    phone, start = Phone(dogs.user), reverse("gang-battles", args=[dogs.id])
    post(phone.client, start)
    phone.post("crews", crews(dogs), scenario="ambush", attacker=0)
    assert "Fighters who escaped the ambush" in phone.get().text
    phone.post("outcome", {"answer-1-escaped": 2, **out("Dreg")}, winner=1, held=1)
    phone.post("dice", {f"roll-{injury('Dreg')}": 12, "roll-capture": 12})
    phone.confirm()
    assert (dogs.fighter("Brakk").xp, dogs.fighter("Dreg").status) == (1, "captured")
    post(phone.client, start)
    assert "A chance of rescue" in phone.get().text
    phone.post("crews", crews(dogs), scenario="stand-off", rescue="rescue-mission:0:1")
    phone.post("outcome", {f"freed-{dogs.id}": id_of("Dreg")}, winner=0)
    phone.confirm()
    assert (dogs.fighter("Dreg").status, dogs.gang.reputation) == ("active", 3)


def test_a_gang_on_its_own_can_be_looted(dogs):
    phone = Phone(dogs.user)
    post(phone.client, reverse("gang-battles", args=[dogs.id]))
    phone.post("crews", crews(dogs), scenario="looters", attacker=1)
    phone.post(
        "outcome", {"answer-taken": 1, "answer-kept": 2, "answer-first-meeting": 1}, winner=0
    )
    phone.post("dice", {f"roll-{reward(None, 'looters', 0)}": 2})
    phone.confirm()
    assert (dogs.gang.credits, dogs.gang.reputation, dogs.gang.turf_size) == (450, 4, 2)
