import email
import re
import socketserver
import threading

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from config.accounts.models import Token
from config.accounts.views import passwords
from tests.cast import PASSWORD
from tests.factories import UserFactory

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

SITE = "https://turf.example.org"
NEW = {"new_password1": "sump-water-9", "new_password2": "sump-water-9"}


class Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                message = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.inbox.append(email.message_from_bytes(message))
            self.wfile.write(b"221 bye\r\n" if line.upper().startswith(b"QUIT") else b"250 ok\r\n")


@pytest.fixture
def ash(settings):
    """Has an email address, on a site that sends mail."""
    settings.SITE_URL, settings.EMAIL_HOST = SITE, "127.0.0.1"
    settings.DEFAULT_FROM_EMAIL = "turf@example.org"
    return UserFactory(username="Ash", email="ash@example.org")


def ask(client, address, **extra):
    reply = client.post(reverse("password-reset"), {"email": address}, **extra)
    for thread in threading.enumerate():
        if thread.name == passwords.MAIL_THREAD:
            thread.join()
    return reply


def sign_in(client, name, password):
    return client.post(reverse("sign-in"), {"username": name, "password": password})


def test_a_change_takes_the_old_password_and_ends_the_other_sessions(client, owner):
    elsewhere, url = Client(), reverse("account-password")
    for each in (client, elsewhere):
        each.force_login(owner)
    assert "not your password" in client.post(url, {"password": "oops", **NEW}).text
    weak = dict.fromkeys(NEW, "password")
    assert "too common" in client.post(url, {"password": PASSWORD, **weak}).text
    assert get_user(elsewhere) == owner

    assert client.post(url, {"password": PASSWORD, **NEW}).url == reverse("account")
    assert get_user(client).check_password("sump-water-9")
    assert get_user(elsewhere).is_anonymous


def test_an_email_address_is_given_at_sign_up_and_changed_with_the_password(client):
    client.post(reverse("sign-up"), {"username": "Ash", "password": PASSWORD, "email": "a@b.org"})
    for address, password, kept in [
        ("thief@b.org", "oops", "a@b.org"),
        ("no\0address", PASSWORD, "a@b.org"),
        ("c@d.org", PASSWORD, "c@d.org"),
        ("", PASSWORD, ""),
    ]:
        client.post(reverse("account-email"), {"email": address, "password": password})
        assert User.objects.get().email == kept


def test_mail_reaches_a_real_server_and_one_that_is_down_is_only_logged(
    client, ash, settings, caplog
):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socketserver.TCPServer(("127.0.0.1", 0), Smtp) as server:
        server.inbox, server.timeout, settings.EMAIL_PORT = [], 10, server.server_address[1]
        threading.Thread(target=server.handle_request).start()
        sent = ask(client, "ASH@example.org", HTTP_HOST="elsewhere.localhost")
    [message] = server.inbox
    assert (message["From"], message["To"]) == ("turf@example.org", "ash@example.org")
    [link] = re.findall(rf"{SITE}(/\S+)", message.get_payload())
    assert client.get(link, follow=True).context["validlink"]

    assert ask(client, "ash@example.org").url == sent.url
    assert "Failed to send password reset email" in caplog.text


def test_asking_shows_nothing_of_who_has_an_account_and_floods_nobody(client, ash, mailoutbox):
    def replies(address):
        asked = [ask(client, address, REMOTE_ADDR=f"203.0.113.{n}") for n in range(3)]
        asked.append(ask(client, address.upper()))
        return [(reply.status_code, reply.get("Location")) for reply in asked]

    known = replies("ash@example.org")
    assert known == replies("nobody@example.org")
    assert [status for status, _ in known] == [302, 302, 302, 429]
    assert [message.to for message in mailoutbox] == [["ash@example.org"]] * 3


def test_without_mail_the_page_sends_you_to_the_administrator(client, ash, settings, mailoutbox):
    settings.EMAIL_HOST = ""
    assert "ask the site's administrator" in ask(client, "ash@example.org").text
    assert mailoutbox == []


def test_a_reset_works_once_and_ends_sessions_tokens_and_lock_outs(client, owner, settings):
    intruder = Client()
    intruder.force_login(owner)
    secret = Token.issue(owner, "Back door")
    locked = [sign_in(client, "owner", "oops") for _ in range(settings.AXES_FAILURE_LIMIT)][-1]
    assert (locked.status_code, locked["Retry-After"]) == (429, "600")

    link = passwords.reset_path(owner)
    assert client.post(client.get(link).url, NEW).url == "/"
    assert get_user(client) == owner
    assert get_user(intruder).is_anonymous
    assert Token.find(secret) is None
    assert sign_in(Client(), "owner", "sump-water-9").status_code == 302
    assert "no longer works" in Client().get(link).text


def test_a_link_for_nobody_or_for_someone_suspended_does_not_work(client, owner):
    User.objects.update(is_active=False)
    strangers = [reverse("password-set", args=[name, "a-b"]) for name in ("AA", "x", "OTk5" * 20)]
    for link in (passwords.reset_path(owner), *strangers):
        assert "no longer works" in client.get(link).text
