from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access, bargains
from campaigns.actions import fixtures
from campaigns.forms.fixtures import ChallengeForm, PairingForm
from campaigns.models import Campaign, Fixture
from gangs import posting
from gangs.models import Event


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.readable(request.user, campaign_id)
    campaign, table = seat.campaign, bargains.table(seat)
    every = Fixture.objects.of(campaign)
    shown = every.filter(Q(cycle=campaign.cycle) | Q(id__in=every.unfought()))
    seen = table.see(shown.select_related("proposer", "recipient", "battle").order_by("made", "id"))
    seen.sort(key=lambda each: not each.mine)
    agreed = [each for each in seen if each.proposal.status == Fixture.Status.ACCEPTED]
    now = [each.proposal for each in agreed if each.proposal.cycle == campaign.cycle]
    busy = {gang_id for each in now if each.recipient_id for gang_id in each.gang_ids}
    paired = {g for each in now if each.kind == Fixture.Kind.PAIRING for g in each.gang_ids}
    context = {
        "seat": seat,
        "campaign": campaign,
        "table": table,
        "in_cycles": campaign.stage == Campaign.Stage.CYCLES,
        "scenarios": campaign.ruleset.scenarios,
        "unanswered": [each for each in seen if each.proposal.status == Fixture.Status.OPEN],
        "to_fight": [e for e in agreed if e.proposal.recipient_id and not e.proposal.battle_id],
        "byes": [each for each in now if each.kind == Fixture.Kind.BYE],
        "over": [each.proposal for each in seen if each.proposal.over],
        "unpaired": [(gang, gang.id in busy) for gang in table.gangs if gang.id not in paired],
    }
    return render(request, "fixtures/fixtures.html", context)


def _to_fixtures(request: HttpRequest, event: Event, campaign_id: str, **_: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("fixtures", args=[campaign_id]))


challenge = posting.action_view(fixtures.challenge, ChallengeForm, _to_fixtures)
accept = posting.action_view(fixtures.accept_challenge, forms.Form, _to_fixtures)
decline = posting.action_view(fixtures.decline_challenge, forms.Form, _to_fixtures)
withdraw = posting.action_view(fixtures.withdraw_challenge, forms.Form, _to_fixtures)
call_off = posting.action_view(fixtures.call_off, forms.Form, _to_fixtures)
draw = posting.action_view(fixtures.draw_pairings, PairingForm, _to_fixtures)
