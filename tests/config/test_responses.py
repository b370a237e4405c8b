"""What the settings and middleware do for every page, shown on a page of the tests' own."""

import gzip

import pytest
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.templatetags.static import static
from django.urls import include, path

from tests.factories import UserFactory

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]

HTMX = "django_htmx/htmx-2.min.js"

urlpatterns = [
    path("mine/", login_required(lambda request: HttpResponse(request.user.username))),
    path("", include("config.urls")),
]


@pytest.fixture
def signed_in(client):
    client.force_login(UserFactory(username="Brakk"))
    return client


def test_being_signed_in_costs_two_queries(signed_in, django_assert_num_queries):
    with django_assert_num_queries(2):
        assert signed_in.get("/mine/").text == "Brakk"


def test_html_varies_on_htmx_and_forbids_inline_code(signed_in):
    response = signed_in.get("/mine/")
    assert "HX-Request" in response["Vary"]
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


def test_a_stranger_is_sent_to_sign_in(client):
    assert client.get("/mine/").url == "/sign-in/?next=/mine/"


def test_htmx_goes_to_sign_in_as_a_whole_page_and_returns_to_where_it_was(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/gang/1/"}
    response = client.post("/mine/", headers=headers)
    assert response.status_code == 200
    assert response["HX-Redirect"] == "/sign-in/?next=/gang/1/"


def test_only_a_files_current_fingerprint_is_cached_for_good(client):
    assert "immutable" in client.get(static(HTMX))["Cache-Control"]
    assert "max-age=0" in client.get(f"/static/{HTMX}")["Cache-Control"]
    assert "max-age=0" in client.get(f"/static/{HTMX}?v=older")["Cache-Control"]


def test_static_text_is_compressed_for_those_who_accept_it(client):
    plain = client.get(static(HTMX)).getvalue()
    response = client.get(static(HTMX), headers={"Accept-Encoding": "gzip"})
    packed = response.getvalue()
    assert gzip.decompress(packed) == plain
    assert int(response["Content-Length"]) == len(packed) < len(plain) / 2
