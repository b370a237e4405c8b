from django.contrib.auth.views import LogoutView
from django.urls import path

from config.accounts.views import account, administration, passwords
from config.accounts.views.sign_in import SignInView, SignUpView

urlpatterns = [
    path("sign-up/", SignUpView.as_view(), name="sign-up"),
    path("sign-up/<slug:link_id>/", SignUpView.as_view(), name="sign-up-link"),
    path("sign-in/", SignInView.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("reset-password/", passwords.ResetView.as_view(), name="password-reset"),
    path(
        "reset-password/<slug:uidb64>/<slug:token>/",
        passwords.SetView.as_view(),
        name="password-set",
    ),
    path("account/", account.account, name="account"),
    path("account/password/", passwords.change, name="account-password"),
    path("account/email/", account.email, name="account-email"),
    path("account/revoke/", account.revoke, name="account-revoke"),
    path("account/download/", account.download, name="account-download"),
    path("account/delete/", account.delete, name="account-delete"),
    path("site/", administration.site, name="site"),
    path("site/revoke-link/", administration.revoke_link, name="site-revoke-link"),
    path("site/reset-link/", administration.reset_link, name="site-reset-link"),
    path("site/suspend/", administration.suspend, name="site-suspend"),
    path("site/reinstate/", administration.reinstate, name="site-reinstate"),
]
