from django.urls import URLResolver, include, path

from campaigns.systems import registry


def of_systems() -> list[URLResolver]:
    modules = (registry.named(key).urls for key in registry.SYSTEMS)
    return [path("", include(module)) for module in modules if module]


urlpatterns = [
    # First, or `campaigns/new/` would be taken for a campaign.
    path("", include("campaigns.urls.setup")),
    path("", include("campaigns.urls.board")),
    path("", include("campaigns.urls.membership")),
    path("", include("campaigns.urls.cycles")),
    path("", include("campaigns.urls.battles")),
    path("", include("campaigns.urls.tracker")),
    path("", include("campaigns.urls.captives")),
    path("", include("campaigns.urls.offers")),
    path("", include("campaigns.urls.fixtures")),
    path("", include("campaigns.urls.odds")),
    path("", include("campaigns.urls.printing")),
    *of_systems(),
]
