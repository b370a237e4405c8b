from django.urls import URLPattern, include, path

from campaigns.systems.turf_war import forms, labour, views
from campaigns.territories import actions as territory_actions
from gangs.forms.fields import Form
from gangs.views.action_views import Action, action_view


def post(name: str, action: Action, form: type[Form]) -> URLPattern:
    return path(f"{name}/", action_view(action, form, views.to_turf), name=f"territory-{name}")


of_campaign = [
    path("", views.page, name="turf"),
    post("grant", territory_actions.grant, forms.Grant),
    post("invent", territory_actions.invent, forms.Invent),
    post("move", territory_actions.move, forms.Move),
    post("remove", territory_actions.remove, forms.OnTerritory),
]

of_gang = [
    post("work", labour.work, forms.Work),
    post("gamble", labour.gamble, forms.Gamble),
    post("collect", labour.collect, forms.OnTerritory),
    post("recruit", labour.recruit, forms.Recruit),
    post("idle", labour.leave_idle, forms.OnTerritory),
]

of_the_end = [
    path("showdown/", views.showdown, name="campaign-showdown"),
    path("overlord/", views.overlord, name="campaign-overlord"),
    path("another-war/", views.another_war, name="campaign-another-war"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(of_the_end)),
    path("campaigns/<slug:campaign_id>/turf/", include(of_campaign)),
    path("gangs/<slug:gang_id>/territories/", include(of_gang)),
]
