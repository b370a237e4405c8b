import pytest
from django.urls import reverse

from gangs.actions import details, hiring
from gangs.models import Event, Gang
from tests.cast import Player, post

HTMX = {"HX-Request": "true", "HX-Target": "panel"}


def url(player, name="gang"):
    return reverse(name, args=[player.id])


@pytest.fixture
def signed_in(client, owner):
    client.force_login(owner)
    return client


@pytest.mark.parametrize("size", [10, 50])
def test_the_gang_page_takes_eight_queries(signed_in, owner, size, django_assert_num_queries):
    player = Player(owner, budget=10_000)
    first = player.hire("ganger", "Dreg", "stub-gun", "axe", "frag-grenade")
    for _ in range(size - 1):
        player.do(hiring.duplicate, fighter_id=first)
    with django_assert_num_queries(8):
        page = signed_in.get(url(player))
    assert page.text.count('class="card"') == size


def test_a_purchase_and_its_reply_take_at_most_twenty_queries(
    signed_in, dogs, django_assert_max_num_queries
):
    tusk = dogs.fighter("Tusk").id
    address = f"{url(dogs, 'gang-buy')}?panel=shop&fighter={tusk}"
    with django_assert_max_num_queries(20):
        reply = signed_in.post(
            address, {"token": "t", "fighter_id": tusk, "item": "axe"}, headers=HTMX
        )
    assert "Bought Axe for Tusk: 15 credits." in reply.text
    assert reply.text.count('class="card"') == 1


def test_a_private_gang_is_not_there_for_a_stranger(client, stranger, dogs):
    assert client.get(url(dogs)).status_code == 404
    client.force_login(stranger)
    assert client.get(url(dogs)).status_code == 404
    assert post(client, url(dogs, "gang-hire"), fighter_type="ganger").status_code == 404


def test_a_shared_gang_is_read_but_not_changed(client, stranger, dogs):
    dogs.do(details.describe_gang, name="Slag Dogs", colour="#aa0000", story="", shared=True)
    page = client.get(url(dogs)).text
    assert "Brakk" in page
    assert "Equip" not in page
    client.force_login(stranger)
    reply = post(client, url(dogs, "gang-hire"), fighter_type="ganger")
    assert reply.status_code == 403
    assert "someone else" in reply.text
    assert dogs.gang.credits == 470


def test_a_repeated_form_happens_once_and_a_fresh_one_again(signed_in, dogs):
    form = {"fighter_id": dogs.fighter("Tusk").id, "item": "stub-gun"}
    for token, credits in (("a", 465), ("a", 465), ("b", 460)):
        assert post(signed_in, url(dogs, "gang-buy"), token=token, **form).status_code == 302
        assert dogs.gang.credits == credits


def test_two_different_clicks_on_one_page_both_count(signed_in, dogs):
    for item in ("stub-gun", "axe"):
        post(
            signed_in,
            url(dogs, "gang-buy"),
            token="a",
            fighter_id=dogs.fighter("Tusk").id,
            item=item,
        )
    assert dogs.gang.credits == 470 - 5 - 15


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"item": "stub gnu"}, "Did you mean Stub gun?"),
        ({"item": "axe", "price": "-5"}, "Price: Ensure this value is greater than or equal to 0"),
        ({"item": "axe", "fighter_id": "gone"}, "no longer in Slag Dogs"),
        ({"item": "axe", "token": ""}, "stale"),
        ({"item": "a\0xe"}, "Null characters"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(signed_in, dogs, form, message):
    events = Event.objects.count()
    reply = post(signed_in, url(dogs, "gang-buy"), **form)
    assert reply.status_code == 422
    assert message in reply.text
    assert Event.objects.count() == events


def test_a_refusal_without_javascript_keeps_what_was_typed(signed_in, dogs):
    name = "Brakk the " + "Very " * 12 + "Long"
    reply = post(
        signed_in, url(dogs, "gang-rename"), fighter_id=dogs.fighter("Brakk").id, name=name
    )
    assert "at most 60 characters" in reply.text
    assert f'value="{name}"' in reply.text


def test_a_refusal_with_htmx_swaps_only_the_notice_and_offers_an_override(signed_in, dogs):
    form = {"token": "t", "fighter_id": dogs.fighter("Tusk").id, "item": "heavy-stubber"}
    reply = signed_in.post(url(dogs, "gang-buy"), form, headers=HTMX)
    assert (reply.status_code, reply["HX-Retarget"]) == (422, "#notice")
    assert "Do it anyway" in reply.text
    signed_in.post(url(dogs, "gang-buy"), form | {"override": "Won in a bet"}, headers=HTMX)
    assert "Won in a bet" in signed_in.get(url(dogs)).text


def test_markup_in_names_stays_text(signed_in, dogs):
    dogs.hire("ganger", "<b>Rat</b>")
    for name in ("gang", "gang-history"):
        page = signed_in.get(url(dogs, name)).text
        assert "&lt;b&gt;Rat" in page
        assert "<b>Rat" not in page


def test_the_shop_dims_with_a_reason_and_searches_by_trait(signed_in, dogs):
    asked = {"panel": "shop", "fighter": dogs.fighter("Tusk").id, "q": "unwieldy"}
    page = signed_in.get(url(dogs), asked, headers=HTMX).text
    assert "Not for a Ganger" in page
    assert "Two-handed axe" in page
    assert "Stub gun" not in page


def test_founding_chooses_ruleset_and_house_together(signed_in):
    reply = post(signed_in, reverse("gang-found"), name="Static", house="underhive:escher")
    gang = Gang.objects.get()
    assert reply.url == gang.get_absolute_url()
    assert (gang.house, gang.credits) == ("escher", 1500)


def test_next_never_leaves_the_site(signed_in, dogs):
    reply = post(signed_in, url(dogs, "gang-hire"), fighter_type="ganger", next="//example.com/")
    assert reply.url.startswith(url(dogs))


def test_a_term_explains_itself_in_the_gangs_version(client, dogs):
    address = reverse("term", args=[dogs.gang.version_id])
    reply = client.get(address, {"trait": "Rapid Fire (2)"}, headers={"Accept": "application/json"})
    assert "2" in reply.json()["text"]
    assert client.get(address, {"trait": "Sparkly"}).status_code == 404


def test_back_never_shows_a_stored_page(signed_in, dogs):
    for address in (url(dogs), url(dogs, "gang-history"), "/"):
        assert "no-store" in signed_in.get(address)["Cache-Control"]
