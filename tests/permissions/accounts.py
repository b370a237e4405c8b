"""The rows for passwords and the Site page."""

from django.contrib.auth.models import User

from tests.cast import PASSWORD
from tests.factories import SignUpLinkFactory
from tests.permissions.rows import ANYONE, ARBITER, RIVAL, SIGNED_IN, get, post

NEW = {"new_password1": "sump-water-9", "new_password2": "sump-water-9"}


def administered(w):
    User.objects.filter(username=ARBITER).update(is_staff=True)
    link = SignUpLinkFactory()
    w.names |= {"link_id": link.id, "account": w.users[RIVAL].pk}
    w.secrets[link.id] = (ARBITER,)


ACCOUNTS = [
    get("sign-up-link", ANYONE, link_id="any"),
    get("password-reset", ANYONE),
    get("password-set", ANYONE, uidb64="MQ", token="stale"),
    get("account-password", SIGNED_IN),
    post("account-password", SIGNED_IN, password=PASSWORD, **NEW),
    get("account-email", SIGNED_IN),
    post("account-email", SIGNED_IN, password=PASSWORD, email="ash@example.org"),
    get("site", ARBITER, administered),
    post("site", ARBITER, administered, places=1, days=1),
    post("site-revoke-link", ARBITER, administered, link="@link_id"),
    post("site-reset-link", ARBITER, administered, account="@account"),
    post("site-suspend", ARBITER, administered, account="@account"),
    post("site-reinstate", ARBITER, administered, account="@account"),
]
