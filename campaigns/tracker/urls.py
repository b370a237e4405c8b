from django.urls import path

from campaigns.views import tracker

urlpatterns = [
    path("battles/<slug:battle_id>/tracker/", tracker.page, name="battle-tracker"),
    path("battles/<slug:battle_id>/tracker/tap/", tracker.tap, name="battle-tap"),
    path("battles/<slug:battle_id>/tracker/poll/", tracker.poll, name="battle-poll"),
    path("skirmishes/<slug:invitation>/", tracker.join, name="skirmish-join"),
]
