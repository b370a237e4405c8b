from django.urls import URLPattern, include, path

from campaigns.actions import territories
from campaigns.forms.joining import GangForm
from campaigns.systems.turf_war import ending, forms, labour, views
from campaigns.views.campaign import to_campaign
from gangs.forms.fields import Form
from gangs.posting import Action, action_view


def post(name: str, action: Action, form: type[Form]) -> URLPattern:
    return path(f"{name}/", action_view(action, form, views.to_turf), name=f"territory-{name}")


of_campaign = [
    path("", views.page, name="turf"),
    post("grant", territories.grant, forms.Grant),
    post("invent", territories.invent, forms.Invent),
    post("move", territories.move, forms.Move),
    post("remove", territories.remove, forms.OnTerritory),
]

of_gang = [
    post("work", labour.work, forms.Work),
    post("gamble", labour.gamble, forms.Gamble),
    post("collect", labour.collect, forms.OnTerritory),
    post("recruit", labour.recruit, forms.Recruit),
    post("idle", labour.leave_idle, forms.OnTerritory),
]

of_the_end = [
    path(
        "showdown/", action_view(ending.call_showdown, Form, to_campaign), name="campaign-showdown"
    ),
    path(
        "overlord/",
        action_view(ending.name_overlord, GangForm, to_campaign),
        name="campaign-overlord",
    ),
    path(
        "another-war/",
        action_view(ending.begin_another_war, forms.WarForm, to_campaign),
        name="campaign-another-war",
    ),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(of_the_end)),
    path("campaigns/<slug:campaign_id>/turf/", include(of_campaign)),
    path("gangs/<slug:gang_id>/territories/", include(of_gang)),
]
