from django.shortcuts import render
from django.urls import path

from campaigns import access


def hill(request, campaign_id):
    seat = access.readable(request.user, campaign_id)
    return render(request, "hill/page.html", {"seat": seat, "campaign": seat.campaign})


urlpatterns = [path("campaigns/<slug:campaign_id>/hill/", hill, name="hill")]
