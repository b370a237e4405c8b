import pytest
from django.urls import reverse

from tests.cast import Player
from tests.gangs.printing import paper


def test_the_pdf_opens_in_the_browser_under_a_safe_name(client, owner):
    player = Player(owner, 'Псы "../шлака"')
    player.hire("leader", "Brakk")
    client.force_login(owner)
    response = client.get(reverse("gang-pdf", args=[player.id]))
    assert response["Content-Type"] == "application/pdf"
    disposition = response["Content-Disposition"]
    assert disposition.startswith("inline; filename*=utf-8''%D0%BF")
    assert disposition.endswith("-cards.pdf")
    assert "%2F" not in disposition
    assert "Brakk" in paper.letters(paper.cards(response.content)[0])


def test_the_print_view_escapes_names(client, dogs, owner):
    dogs.hire("ganger", "<i>Vek</i>")
    client.force_login(owner)
    html = client.get(reverse("gang-print", args=[dogs.id])).text
    assert html.count('<article class="card') == 7
    assert "&lt;i&gt;Vek&lt;/i&gt;" in html
    assert "<i>" not in html


@pytest.mark.parametrize("page", ["gang-pdf", "gang-print"])
def test_a_private_gang_is_not_printed_for_a_stranger(client, dogs, stranger, page):
    client.force_login(stranger)
    assert client.get(reverse(page, args=[dogs.id])).status_code == 404
