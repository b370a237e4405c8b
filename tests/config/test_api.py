import pytest

from campaigns import api
from gangs.actions import by_hand, departures
from tests.campaigns.cast import fight, make_campaign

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
    monkeypatch.setattr(api, "PAGE_SIZE", 2)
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
