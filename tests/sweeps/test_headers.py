"""Headers that no browser sends."""

import pytest
from django.urls import reverse

pytestmark = pytest.mark.django_db


def test_a_request_is_read_as_utf_8_whatever_it_claims(client):
    half_a_character = f"{reverse('armoury')}?q=%2B2AA-%41"
    page = client.get(half_a_character, CONTENT_TYPE="text/plain; charset=utf-7")
    assert 'value="+2AA-A"' in page.text


def test_a_broken_current_address_still_leads_to_signing_in(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://["}
    reply = client.get(reverse("gang-new"), headers=headers)
    assert reply["HX-Redirect"].startswith(reverse("sign-in"))
