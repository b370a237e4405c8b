import re
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from config.limits import table
from config.limits.models import Counter
from gangs.models import Gang
from tests.cast import PASSWORD, post
from tests.gangs.files import previews
from tests.permissions.pages import Page
from tests.permissions.rows import routes

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

CLUB = 60


@pytest.fixture
def one_each(settings):
    settings.LIMIT_SCALE = 0.0001


@pytest.mark.long
def test_a_club_on_one_address_signs_up_mistypes_imports_and_prints(client, monkeypatch):
    """All within the shortest period. Typesetting is left out, for speed."""
    monkeypatch.setattr("gangs.printing.pdf.typeset", lambda *job: b"%PDF")

    def enter(page, name, password):
        return client.post(reverse(page), {"username": name, "password": password}).status_code

    for name in (f"Player{number}" for number in range(CLUB)):
        assert [enter("sign-up", name, word) for word in ("short", PASSWORD)] == [200, 302]
        client.cookies.clear()
        assert [enter("sign-in", name, word) for word in ("oops", PASSWORD)] == [200, 302]
        assert post(client, reverse("gang-import-save"), **previews.READY).status_code == 302
        gang = Gang.objects.get(owner__username=name)
        Gang.objects.filter(id=gang.id).update(shared=True)
        client.cookies.clear()  # Signed out, every PDF counts against the one address.
        assert client.get(reverse("gang-pdf", args=[gang.id])).content == b"%PDF"

    # The shared counters have room for four such evenings at once, and three times the accounts.
    shared = (table.SIGN_UP, table.SIGN_IN, table.PRINTING)
    assert 4 * max(Counter.objects.values_list("used", flat=True)) <= min(
        limit.per_address for limit in shared
    )
    assert table.NEW_ACCOUNTS.per_address >= 3 * CLUB


def test_the_table_names_real_routes_and_every_pdf_import_and_upload():
    names = {name for name, _ in routes()}
    heavy = {name for name in names if re.search("pdf|import|upload|xlsx|download|odds", name)}
    assert heavy <= set(table.ROUTES) <= names


def test_the_manual_gives_each_limit_as_it_is():
    manual = (Path(__file__).parents[3] / "docs/hosting/safety.md").read_text().lower()
    periods = {table.TEN_MINUTES: "10 minutes", table.HOUR: "hour", table.DAY: "day"}
    for limit in (each for each in vars(table).values() if isinstance(each, table.Limit)):
        figures = (
            f"| {limit.per_account or '–'} | {limit.per_address:,} | {periods[limit.period]} |"
        )
        assert re.search(rf"\| {limit.what.lower()}[^|]*{re.escape(figures)}", manual), limit


def test_other_routes_never_touch_the_counters(client, dogs):
    client.force_login(dogs.user)
    with CaptureQueriesContext(connection) as queries:
        for url in ("/", dogs.gang.get_absolute_url(), reverse("gang-import")):
            assert client.get(url).status_code == 200
    assert not [query for query in queries if Counter._meta.db_table in query["sql"]]


def test_accounts_are_counted_apart_and_visitors_by_network(client, owner, rival, one_each):
    def twice(**extra):
        return [client.get(reverse("odds"), **extra).status_code for _ in range(2)]

    assert twice(REMOTE_ADDR="2001:db8::1") == [200, 429]
    assert twice(REMOTE_ADDR="2001:db8::2") == [429, 429]
    assert twice() == [200, 429]
    for user in (owner, rival):
        client.force_login(user)
        assert twice() == [200, 429]


def test_a_new_account_brings_no_new_allowance_of_sign_ups(client, settings):
    settings.LIMIT_SCALE = 1 / table.NEW_ACCOUNTS.per_address  # One account, and three attempts.
    replies = [
        client.post(reverse("sign-up"), {"username": name, "password": PASSWORD})
        for name in ("Ash", "Brakk", "Cinder", "Dreg")
    ]
    assert "Too many new accounts from your network. Try again in 24 hours." in replies[1].text
    assert "Too many attempts to sign up from your network" in replies[3].text
    assert User.objects.get().username == "Ash"


def test_spraying_names_is_stopped_and_the_page_keeps_all_but_the_password(client, owner, one_each):
    url = reverse("sign-in", query={"next": "/account/"})
    client.post(url, {"username": "someone", "password": PASSWORD})
    stopped = client.post(url, {"username": "owner", "password": PASSWORD})
    assert (stopped.status_code, stopped["Retry-After"]) in ((429, "3600"), (429, "3599"))
    assert PASSWORD not in stopped.text

    Counter.objects.all().delete()
    [(_, again, data)] = [sent for sent in Page(url, stopped.text).requests() if sent[0] == "POST"]
    assert data["password"] == [""]
    assert client.post(again, data | {"password": PASSWORD}).url == "/account/"


def test_a_refusal_suits_whoever_asked(client, owner, one_each):
    client.force_login(owner)
    client.post(reverse("gang-import"))
    sent = {"pasted": "<b>Dreg", "file": SimpleUploadedFile("dogs.csv", b"Dreg")}
    page = client.post(reverse("gang-import"), sent).text
    assert 'value="&lt;b&gt;Dreg"' in page
    assert "Choose dogs.csv again" in page

    notice = client.post(reverse("gang-import-preview"), headers={"HX-Request": "true"})
    assert (notice.status_code, notice["HX-Retarget"]) == (429, "#notice")
    assert "from your account. Try again in 10 minutes." in notice.text

    client.get(reverse("api:odds"))
    reply = client.get(reverse("api:odds"))
    assert reply.status_code == 429
    assert reply.json()["detail"].startswith("Too many requests for odds")
    assert 590 < int(reply["Retry-After"]) <= 600
