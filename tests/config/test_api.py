import pytest

from armoury.common import paging
from armoury.editor import actions as editing
from armoury.store import catalogue
from campaigns.setup.actions import archiving
from gangs.actions import by_hand, copy_archive_delete, departures
from tests.campaigns.cast import act, fight, make_campaign

V1 = "/api/v1/"


def get(client, route, user=None):
    if user:
        client.force_login(user)
    return client.get(V1 + route)


def test_the_list_has_public_campaigns_and_ones_own(client, arbiter, dogs, stranger):
    make_campaign(arbiter, dogs, name="Secret War")
    open_war = make_campaign(arbiter, name="Open War", public=True)
    [item] = get(client, "campaigns").json()["items"]
    assert (item["id"], item["url"]) == (open_war.id, f"http://testserver/campaigns/{open_war.id}/")
    for user, seen in ((stranger, 1), (dogs.user, 2), (arbiter, 2)):
        assert len(get(client, "campaigns", user).json()["items"]) == seen


def test_the_list_is_paged(client, arbiter, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    for name in "ABC":
        make_campaign(arbiter, name=name, public=True)
    first = get(client, "campaigns").json()
    last = client.get(first["next"]).json()
    assert [item["name"] for item in first["items"] + last["items"]] == ["C", "B", "A"]
    assert last["next"] is None


def test_a_campaign_gives_its_standings_battles_and_captives(client, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets, public=True)
    fight(campaign, violets, dogs, captive="Tusk Gorm")
    found = get(client, f"campaigns/{campaign.id}").json()
    assert found["cycle"] == 1
    assert [(g["id"], g["rating"], g["reputation"], g["turf_size"]) for g in found["gangs"]] == [
        (violets.id, 400, 3, 1),
        (dogs.id, 530, 1, 1),
    ]
    assert [side["result"] for side in found["battles"][0]["sides"]] == ["won", "lost"]
    assert [(c["gang"], c["captor"]) for c in found["captives"]] == [("Slag Dogs", "Violet Static")]
    assert "Violet Static" in client.get(found["gangs"][0]["url"]).text
    statuses = [f["status"] for f in get(client, f"gangs/{dogs.id}").json()["fighters"]]
    assert statuses.count("captured") == 1


def test_a_gang_includes_its_former_fighters(client, dogs):
    dogs.do(departures.retire, fighter_id=dogs.fighter("Pup").id)
    dogs.do(by_hand.add_injury, fighter_id=dogs.fighter("Brakk").id, result="eye-injury")
    dogs.arrange("Brakk", xp=4)
    found = get(client, f"gangs/{dogs.id}", dogs.user).json()
    brakk, *_, pup = found["fighters"]
    assert (found["rating"], found["credits"], found["problems"]) == (505, 470, [])
    assert (brakk["cost"], brakk["xp"], brakk["injuries"]) == (190, 4, ["Eye Injury"])
    assert brakk["characteristics"]["BS"] == "4+"
    assert (pup["name"], pup["status"], pup["advancements"]) == ("Pup", "retired", [])


def test_what_is_private_looks_absent(client, arbiter, dogs, stranger):
    campaign = make_campaign(arbiter, dogs)
    for kind, key in (("campaigns", campaign.id), ("gangs", dogs.id)):
        client.logout()
        for user in (None, stranger):
            private, absent = get(client, f"{kind}/{key}", user), get(client, f"{kind}/nothing")
            assert (private.status_code, private.json()) == (404, absent.json())
        assert get(client, f"{kind}/{key}", arbiter).status_code == 200


@pytest.mark.parametrize(
    ("route", "status"),
    [
        ("", 404),
        ("campaigns/", 404),
        ("gangs/%00", 404),
        ("campaigns?page=0", 422),
        ("campaigns?page=99999999999999999999", 422),
    ],
)
def test_errors_are_json(client, db, route, status):
    reply = get(client, route)
    assert reply.status_code == status
    assert reply.json()["detail"]


def test_the_schema_lists_the_routes(client):
    assert f"{V1}gangs/{{gang_id}}" in get(client, "openapi.json").json()["paths"]


def test_the_schema_has_a_page_of_its_own(client, db):
    page = get(client, "docs").text
    assert all(path in page for path in get(client, "openapi.json").json()["paths"])
    assert 'list of <a href="#Fighter">' in page
    assert 'id="Fighter"' in page


def test_a_fighter_comes_with_a_full_card(client, dogs):
    brakk = get(client, f"gangs/{dogs.id}", dogs.user).json()["fighters"][0]
    [hammer] = [weapon for weapon in brakk["weapons"] if weapon["name"] == "Power hammer"]
    [profile] = hammer["profiles"]
    assert {"S+1", "-1", "2"} <= set(profile["values"].values())
    assert {t["name"] for t in profile["traits"] if t["text"]} == {"Melee", "Power"}
    assert (brakk["save"], len(brakk["skills"])) == ("6+", 1)
    assert "Brakk" in client.get(brakk["url"]).text


def test_an_archived_campaigns_gangs_keep_an_address(client, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets, public=True)
    fight(campaign, dogs, violets)
    act(archiving.archive, campaign, arbiter)
    violets.do(copy_archive_delete.delete_gang, name="Violet Static")
    found = get(client, f"campaigns/{campaign.id}").json()
    pages = [f"http://testserver/gangs/{dogs.id}/", found["url"]]
    assert [gang["url"] for gang in found["gangs"]] == pages
    assert get(client, f"campaigns/{campaign.id}/battles").json()["items"] == found["battles"]


def test_the_odds_of_house_rules_are_for_those_who_may_read_them(client, owner, stranger):
    house = editing.begin(owner, "Club rules", catalogue.find(owner, "underhive"))
    editing.publish(owner, house.id)
    route = (
        f"odds?ruleset={house.key}&weapon=Lasgun&skill=4&range=short&toughness=3&wounds=1&save=6"
    )
    assert get(client, route, owner).json()["exact"]["out_of_action"] == "5/108"
    assert get(client, route, stranger).status_code == 422
