from django.urls import URLPattern, include, path

from campaigns.actions import labour, territories
from campaigns.forms import turf as forms
from campaigns.views import turf
from gangs.forms.fields import Form
from gangs.posting import Action, action_view


def post(name: str, action: Action, form: type[Form]) -> URLPattern:
    return path(f"{name}/", action_view(action, form, turf.to_turf), name=f"territory-{name}")


of_campaign = [
    path("", turf.page, name="turf"),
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

urlpatterns = [
    path("campaigns/<slug:campaign_id>/turf/", include(of_campaign)),
    path("gangs/<slug:gang_id>/territories/", include(of_gang)),
    path("gangs/<slug:gang_id>/post-battle/", turf.post_battle, name="post-battle"),
]
