from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.actions import captives
from gangs import posting
from gangs.models import Event


def _released(request: HttpRequest, event: Event, fighter_id: str) -> HttpResponse:
    home = reverse("campaign", args=[event.campaign_id]) if event.campaign_id else reverse("home")
    return posting.confirm(request, event, home)


release = posting.action_view(captives.release_captive, forms.Form, _released)
