from django.urls import URLResolver, include, path

from campaigns.systems import registry
from campaigns.views import campaign, home, post_battle


def of_systems() -> list[URLResolver]:
    modules = (registry.named(key).urls for key in registry.SYSTEMS)
    return [path("", include(module)) for module in modules if module]


urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", campaign.new, name="campaign-new"),
    path("", include("campaigns.urls.board")),
    path("", include("campaigns.urls.setup")),
    path("", include("campaigns.urls.battles")),
    path("", include("campaigns.urls.tracker")),
    path("", include("campaigns.urls.deals")),
    path("", include("campaigns.urls.odds")),
    path("gangs/<slug:gang_id>/post-battle/", post_battle.post_battle, name="post-battle"),
    path("", include("campaigns.urls.printing")),
    *of_systems(),
]
