import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import Battle, Draft
from gangs.ledger import undo
from gangs.models import Event
from tests.campaigns.battles import begin, fight, fought, id_of, injury, side
from tests.campaigns.cast import join
from tests.cast import Player, call, post

SCREENS = ["battle-crews", "battle-outcome", "battle-dice", "battle-preview"]
WRITES = ["battle-crews", "battle-outcome", "battle-dice", "battle-apply", "battle-discard"]


def url(name, row):
    return reverse(name, args=[row.id])


def seen(client, draft):
    return client.get(url("battle-preview", draft)).context["preview"].digest


@pytest.fixture
def draft(client, campaign, dogs, violets):
    client.force_login(dogs.user)
    sides = side(dogs, "Brakk", won=True, credits=40), side(violets, fought("Wren", "out"))
    return begin(campaign, dogs.user, *sides)


@pytest.fixture
def ready(client, draft):
    post(client, url("battle-dice", draft), **{f"roll-{injury('Wren')}": 61})
    return draft


def test_a_report_resumes_at_its_first_unfinished_step(client, campaign, dogs, violets):
    client.force_login(dogs.user)
    post(client, url("battle-new", campaign), gang_ids=[dogs.id, violets.id])
    draft = Draft.objects.get()

    def resumes():
        return client.get(url("battle", draft), follow=True).resolver_match.url_name

    assert resumes() == "battle-crews"
    crews = {f"crew-{dogs.id}": id_of("Brakk"), f"crew-{violets.id}": id_of("Wren")}
    post(client, url("battle-crews", draft), revision=0, **crews)
    assert resumes() == "battle-outcome"
    wren = {f"fate-{id_of('Wren')}": "out", f"by-{id_of('Wren')}": id_of("Brakk")}
    post(client, url("battle-outcome", draft), revision=1, winner="draw", **wren)
    assert resumes() == "battle-dice"
    post(client, url("battle-dice", draft))
    assert resumes() == "battle-preview"
    post(client, url("battle-apply", draft), seen=seen(client, draft))
    assert (resumes(), dogs.fighter("Brakk").kills) == ("battle", 1)


def test_one_gang_is_no_battle(client, campaign, dogs):
    client.force_login(dogs.user)
    reply = post(client, url("battle-new", campaign), gang_ids=[dogs.id])
    assert (reply.status_code, reply.context["reasons"]) == (
        422,
        ["A battle takes from 2 to 8 gangs."],
    )


def test_bad_input_names_its_cause_and_keeps_what_was_typed(client, dogs, draft):
    credits = {f"credits-{dogs.id}": "99999"}
    reply = post(client, url("battle-outcome", draft), revision=1, winner=0, **credits)
    assert reply.status_code == 422
    assert "Credits for Slag Dogs: Ensure" in reply.text
    assert 'value="99999"' in reply.text
    reply = post(client, url("battle-dice", draft), **{f"roll-{injury('Wren')}": 17})
    assert "a D66 cannot show 17" in reply.text
    assert 'value="17"' in reply.text
    assert Draft.objects.get().report == draft.report


def test_a_double_click_applies_once_without_an_error(client, dogs, ready):
    form = {"token": "same", "seen": seen(client, ready)}
    replies = [client.post(url("battle-apply", ready), form) for _ in range(2)]
    assert [reply.url for reply in replies] == [url("battle", ready)] * 2
    assert dogs.gang.credits == 510


def test_the_battle_page_leads_to_the_doc(client, violets, ready):
    post(client, url("battle-apply", ready), seen=seen(client, ready))
    client.force_login(violets.user)
    page = client.get(url("battle", ready)).text
    assert f"{url('gang', violets)}?fighter={id_of('Wren')}&amp;panel=doc" in page


def test_an_undone_report_is_corrected_and_applied_again(client, arbiter, dogs, violets, ready):
    post(client, url("battle-apply", ready), seen=seen(client, ready))
    undo.undo(call=call(arbiter), ref=Event.objects.get(kind="battle").ref)
    assert not Battle.objects.exists()
    assert (dogs.gang.credits, violets.fighter("Wren").critical) == (470, False)
    post(client, url("battle-dice", ready), **{f"roll-{injury('Wren')}": 16})
    post(client, url("battle-apply", ready), seen=seen(client, ready))
    wren = violets.state.fighter(id_of("Wren"))
    assert (dogs.gang.credits, wren.fit, wren.battles) == (510, True, 1)


def test_a_stale_draft_explains_itself_and_its_crews_can_be_mended(client, dogs, violets, ready):
    dogs.arrange("Brakk", status="dead")
    assert "Brakk is now dead" in client.get(url("battle-preview", ready)).text
    crews = {f"crew-{dogs.id}": id_of("Hask"), f"crew-{violets.id}": id_of("Wren")}
    post(client, url("battle-crews", ready), revision=1, **crews)
    assert "Critical Injury" in client.get(url("battle-preview", ready)).text


def test_a_draft_whose_gang_is_deleted_can_still_be_discarded(client, violets, draft):
    violets.gang.delete()
    assert "Violet Static no longer exists" in client.get(url("battle-crews", draft)).text
    post(client, url("battle-discard", draft))
    assert not Draft.objects.exists()


def test_who_may_see_and_change_a_draft(client, campaign, arbiter, rival, stranger, ready):
    def statuses(user, writes=()):
        client.force_login(user)
        read = {client.get(url(name, ready)).status_code for name in SCREENS}
        return read | {post(client, url(name, ready), seen="x").status_code for name in writes}

    assert statuses(rival) == statuses(arbiter) == {200}
    assert statuses(stranger, WRITES) == {404}
    join(campaign, Player(stranger, "Onlookers"))
    assert statuses(stranger, WRITES) == {403}
    client.logout()
    assert all(reverse("sign-in") in post(client, url(name, ready)).url for name in WRITES)


def test_a_battle_is_as_public_as_its_campaign(client, campaign, dogs, violets):
    fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Wren"))
    page = url("battle", Battle.objects.get())
    assert client.get(page).status_code == 404
    type(campaign).objects.update(public=True)
    assert "fought to a draw" in client.get(page).text


def test_a_gang_in_no_campaign_reports_alone(client, dogs, stranger):
    client.force_login(dogs.user)
    post(client, url("gang-battles", dogs), opponent="<b>Sam</b>")
    draft, brakk = Draft.objects.get(), id_of("Brakk")
    post(client, url("battle-crews", draft), revision=0, **{f"crew-{dogs.id}": brakk})
    assert "Enemies taken out" in client.get(url("battle-outcome", draft)).text
    post(client, url("battle-outcome", draft), revision=1, winner=0, **{f"took-leader-{brakk}": 1})
    post(client, url("battle-apply", draft), seen=seen(client, draft))
    assert dogs.fighter("Brakk").xp == 1 + 2
    assert "Slag Dogs beat &lt;b&gt;Sam" in client.get(url("gang-battles", dogs)).text
    client.force_login(stranger)
    assert client.get(url("battle", draft)).status_code == 404


def test_the_captor_is_offered_the_release_and_it_works(client, campaign, dogs, violets):
    sides = side(dogs, "Brakk", held_field=True), side(violets, fought("Wren", "out"))
    fight(campaign, dogs.user, *sides, rolls={injury("Wren"): 12, "capture": 12})
    release = url("captive-release", violets.fighter("Wren"))
    for player, offered in (violets, False), (dogs, True):
        client.force_login(player.user)
        assert (release in client.get(url("battle", Battle.objects.get())).text) == offered
    post(client, release)
    assert violets.fighter("Wren").status == "active"


def test_queries_do_not_grow_with_the_crews(client, campaign, dogs, violets, draft):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for name in SCREENS:
                client.get(url(name, draft))
        return len(made)

    few = queries()
    crews = (side(p, *(fought(f.name, "out") for f in p.state.members)) for p in (dogs, violets))
    begin(campaign, dogs.user, *crews)
    assert queries() == few
