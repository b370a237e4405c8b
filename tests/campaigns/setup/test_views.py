import io

import pytest
import segno
from django.urls import reverse

from campaigns.battles.actions import drafts
from campaigns.setup.actions import archiving, setup
from campaigns.systems.turf_war import ending
from gangs.actions import copy_archive_delete
from tests.campaigns.cast import act, fight, join, make_campaign
from tests.cast import call, post


def at(route, campaign):
    return reverse(route, args=[campaign.id])


def test_every_setting_can_be_given_at_the_start_and_is_shown_for_editing(client, arbiter):
    client.force_login(arbiter)
    typed = {"name": "Ash", "ruleset": "gang-war", "cycle_count": 4, "starts": "2030-01-05"}
    reply = post(client, reverse("campaign-new"), **typed, confirm_reports="on")
    page = client.get(f"{reply.url}settings/")
    shown = page.context["form"].initial
    assert (shown["cycle_count"], shown["confirm_reports"], shown["budget"]) == (4, True, 1000)
    assert 'value="2030-01-05"' in page.text


def test_bad_settings_are_refused_and_kept(client, campaign, arbiter):
    client.force_login(arbiter)
    reply = post(client, at("campaign-save", campaign), name="Renamed", cycle_count=0)
    assert reply.status_code == 422
    assert "Number of cycles: " in reply.text
    assert 'value="Renamed"' in reply.text


def test_only_an_arbiter_sees_the_invitation(client, campaign, arbiter, owner):
    secret = campaign.invitations.get().id
    for user, sees in ((arbiter, True), (owner, False)):
        client.force_login(user)
        assert (secret in client.get(at("campaign-members", campaign)).text) == sees


def test_the_qr_code_holds_the_link_until_it_is_revoked(client, campaign, arbiter):
    invitation = campaign.invitations.get()
    address, expected = reverse("invitation-qr", args=[invitation.id]), io.BytesIO()
    code = segno.make_qr(f"http://testserver/invitations/{invitation.id}/")
    code.save(expected, kind="svg", scale=8, light="#fff", omitsize=True)
    assert client.get(address).content == expected.getvalue()
    act(setup.revoke, campaign, arbiter, invitation_id=invitation.id)
    assert client.get(address).status_code == 404


def test_leaving_names_the_captive_first_and_ends_on_the_front_page(
    client, campaign, dogs, violets
):
    fight(campaign, dogs, violets, captive="Quill Wren")
    client.force_login(dogs.user)
    assert "to Violet Static." in client.get(at("campaign-leave", campaign)).text
    assert post(client, at("campaign-leave", campaign), gang_id=dogs.id).url == "/"


def test_the_preview_names_the_idle_the_unfinished_and_the_income(
    client, campaign, arbiter, dogs, violets
):
    dogs.arrange(turf_size=3)
    drafts.start_report(call=call(arbiter), campaign_id=campaign.id, gang_ids=[dogs.id, violets.id])
    client.force_login(arbiter)
    text = client.get(at("cycle-next", campaign)).text
    assert text.count("Has not fought") == 2
    assert "The report of Slag Dogs v Violet Static is unfinished." in text
    assert "30 for Turf Size 3" in text


def test_one_page_leads_from_the_apotheosis_to_another_war(client, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets, cycle_count=1)
    client.force_login(arbiter)
    for route, typed in (
        ("campaign-showdown", {}),
        ("campaign-overlord", {"gang_id": violets.id}),
        ("campaign-another-war", {"length": 2}),
        ("cycle-start", {"number": 3}),
    ):
        assert at(route, campaign) in client.get(at("cycle-next", campaign)).text
        assert post(client, at(route, campaign), **typed).status_code == 302


@pytest.mark.parametrize("route", ["campaign-settings", "campaign-members", "campaign-archive"])
def test_an_archived_campaign_offers_no_form(client, campaign, arbiter, route):
    act(archiving.archive, campaign, arbiter)
    client.force_login(arbiter)
    page = client.get(at(route, campaign))
    assert page.status_code == 200
    assert 'action="/campaigns/' not in page.text


def test_an_arbiters_edit_needs_a_join_and_is_marked(client, arbiter, dogs):
    campaign, adjust = make_campaign(arbiter), reverse("gang-adjust", args=[dogs.id])
    client.force_login(arbiter)
    typed = {"credits": 5, "reputation": 0, "turf_size": 0, "reason": "A bet"}
    assert post(client, adjust, **typed).status_code == 404
    join(campaign, dogs)
    post(client, adjust, **typed)
    assert client.get(reverse("gang-history", args=[dogs.id])).text.count("Arbiter's edit") == 1


def test_a_player_reads_an_archive_after_a_rival_deletes_their_gang(
    client, campaign, arbiter, dogs, violets
):
    fight(campaign, dogs, violets, captive="Quill Wren")
    act(archiving.archive, campaign, arbiter)
    dogs.do(copy_archive_delete.delete_gang, name="Slag Dogs")
    client.force_login(violets.user)
    for page in (campaign, campaign.battles.get()):
        assert "Slag Dogs" in client.get(page.get_absolute_url()).text
    for route in ("campaign-members", "campaign-battles", "turf", "captives", "offers", "fixtures"):
        assert client.get(at(route, campaign)).status_code == 200


def test_the_showdowns_page_hails_its_winner(client, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets, cycle_count=1)
    fight(campaign, dogs, violets)
    act(ending.call_showdown, campaign, arbiter)
    fight(campaign, dogs, violets)
    client.force_login(arbiter)
    pages = [client.get(each.get_absolute_url()) for each in campaign.battles.order_by("reported")]
    assert ["Slag Dogs is Overlord" in page.text for page in pages] == [False, True]


def test_an_archive_can_be_reopened_until_a_gang_moves_on(client, campaign, arbiter, dogs):
    def reopen_ref():
        return client.get(at("campaign-settings", campaign)).context["reopen_ref"]

    client.force_login(arbiter)
    act(archiving.archive, campaign, arbiter)
    post(client, reverse("undo", args=[reopen_ref()]))
    campaign.refresh_from_db()
    assert not campaign.archived
    act(archiving.archive, campaign, arbiter)
    assert "Reopen the campaign" in client.get(at("campaign-settings", campaign)).text
    make_campaign(arbiter, dogs, name="Second")
    assert not reopen_ref()
