from django.contrib.auth.views import LogoutView
from django.urls import include, path

from config.accounts.views import SignInView, SignUpView
from config.health import healthz

handler400 = "config.error_pages.bad_request"
handler500 = "config.error_pages.server_error"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("sign-up/", SignUpView.as_view(), name="sign-up"),
    path("sign-in/", SignInView.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", include("config.accounts.urls")),
    path("api/v1/", include("config.api")),
    path("", include("campaigns.urls")),
    path("", include("gangs.urls")),
    path("", include("armoury.urls")),
]
