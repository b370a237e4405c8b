import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import Image

from gangs import portraits
from gangs.actions import buying, details
from gangs.ledger import undo
from gangs.printing import batches
from tests.cast import Player, call, post
from tests.gangs.printing import paper

CARDS_ONLY = {"roster": "off", "rules": "off"}


@pytest.fixture
def site(client, dogs, owner):
    client.force_login(owner)
    return client


def fetch(client, player, route="gang-pdf", **query):
    return client.get(reverse(route, args=[player.id]), query)


def choose(client, player, **choices):
    return post(client, reverse("gang-print", args=[player.id]), **choices)


def names(response):
    return [card.extract_words()[0]["text"] for card in paper.cards(response.content)]


def test_the_pdf_opens_in_the_browser_under_a_safe_name(client, owner):
    player = Player(owner, 'Псы "../шлака"')
    player.hire("leader", "Brakk")
    client.force_login(owner)
    response = fetch(client, player)
    assert response["Content-Type"] == "application/pdf"
    disposition = response["Content-Disposition"]
    assert disposition.startswith("inline; filename*=utf-8''%D0%BF")
    assert disposition.endswith("-cards.pdf")
    assert "%2F" not in disposition
    assert "Brakk" in paper.letters(paper.cards(response.content)[0])


def test_the_print_view_escapes_names(site, dogs):
    dogs.hire("ganger", "<em>Vek</em>")
    html = fetch(site, dogs, "gang-print-view").text
    assert html.count('<article class="card') == 7
    assert "&lt;em&gt;Vek&lt;/em&gt;" in html
    assert "<em>" not in html


def test_the_print_page_previews_each_page_and_reports_missing_characters(site, dogs):
    dogs.hire("ganger", "Vek 💀")
    html = fetch(site, dogs, "gang-print").text
    assert html.count('src="data:image/png;base64,') == 3
    assert "The card fonts lack U+1F480 SKULL." in html


def test_the_layout_is_remembered_for_the_user_but_not_the_selection(site, dogs, rival):
    dogs.arrange(shared=True)
    choose(site, dogs, paper="letter", size="large", which="none", blank_cards=2, **CARDS_ONLY)
    data = fetch(site, dogs).content
    assert round(paper.pages(data)[0].width / 72) == 11
    assert len(paper.cards(data, paper.LARGE)) == 6
    assert len(paper.cards(fetch(site, dogs, size="standard").content)) == 6
    site.force_login(rival)
    assert round(paper.pages(fetch(site, dogs).content)[0].width / paper.MM) == 210


def test_picked_fighters_print_with_only_their_own_rules(site, dogs, violets):
    picked = [dogs.fighter("Pup").id, dogs.fighter("Hask").id, violets.fighter("Zoë").id]
    response = site.get(choose(site, dogs, fighter=picked, part=1).url)
    assert names(response) == ["Hask", "Pup"]
    assert "BullCharge" in paper.letters(paper.pages(response.content)[-1])
    assert "TrueGrit" not in paper.text(response.content)


def test_only_cards_changed_since_the_last_printing(site, dogs):
    fetch(site, dogs, "gang-print")  # A preview is no printing.
    assert len(names(fetch(site, dogs, which="changed", **CARDS_ONLY))) == 6
    dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item="stub-gun")
    dogs.hire("ganger", "Vek")
    dogs.arrange("Gorm", xp=1)
    address = choose(site, dogs, which="changed", skip_xp="on", part=1, **CARDS_ONLY).url
    assert names(site.get(address)) == ["Tusk", "Vek"]
    assert names(site.get(address)) == ["Tusk", "Vek"]  # Reloaded.
    assert names(fetch(site, dogs, which="changed")) == ["Gorm"]
    assert "No card has changed" in fetch(site, dogs, "gang-print", which="changed").text


def test_a_change_that_is_undone_needs_no_new_card(site, dogs, owner):
    fetch(site, dogs, **CARDS_ONLY)
    event = dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item="stub-gun")
    undo.undo(call=call(owner), ref=event.ref)
    assert names(fetch(site, dogs, which="changed")) == []


def test_another_readers_printing_does_not_count_as_the_owners(site, dogs, owner, rival):
    dogs.arrange(shared=True)
    site.force_login(rival)
    fetch(site, dogs, **CARDS_ONLY)
    site.force_login(owner)
    assert len(names(fetch(site, dogs, which="changed", **CARDS_ONLY))) == 6


def test_a_portrait_reaches_the_pdf(site, dogs):
    photo = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(photo, "PNG")
    jpeg = portraits.prepare(photo.getvalue())
    dogs.do(details.set_portrait, fighter_id=dogs.fighter("Pup").id, jpeg=jpeg)
    assert len(paper.pages(fetch(site, dogs, portraits="on").content)[0].images) == 1


def test_only_a_shared_gang_has_a_qr_code(site, dogs):
    def has_code(**query):
        return "A QR code" in fetch(site, dogs, "gang-print-view", **query).text

    assert not has_code()
    dogs.arrange(shared=True)
    assert has_code()
    assert not has_code(qr="off")


def test_a_gang_too_large_for_one_request_comes_in_parts(site, dogs, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_CARDS", 4)
    monkeypatch.setattr(batches, "PART", batches.LEAST)
    assert "it comes in 2 parts" in fetch(site, dogs, "gang-print", **CARDS_ONLY).text
    second = fetch(site, dogs, part=2, **CARDS_ONLY)
    assert names(second) == ["Gorm", "Pup"]
    assert "part-2-of-2.pdf" in second["Content-Disposition"]
    assert len(names(fetch(site, dogs, which="changed", **CARDS_ONLY))) == 4


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"paper": "a3"}, "Paper: Choose one of: a4, letter."),
        ({"boxes": "\0"}, "Tick boxes: Choose on or off."),
        ({"blank_cards": "49"}, "less than or equal to 48"),
        ({"fighter": "<b>"}, "Fighters: Select a valid choice"),
        ({"since": "never"}, "Since: Enter a valid date"),
        ({"part": "2"}, "This printing has only 1 part."),
        ({"which": "none", "roster": "off"}, "There is nothing to print."),
    ],
)
def test_a_bad_choice_is_named(site, dogs, query, reason):
    response = fetch(site, dogs, **query)
    assert response.status_code == 422
    assert reason in response.text


def test_a_refused_form_is_not_remembered(site, dogs):
    assert choose(site, dogs, size="large", blank_cards="many").status_code == 422
    assert len(paper.cards(fetch(site, dogs).content)) == 6


def test_queries_do_not_grow_with_the_gang(site, dogs, settings):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            fetch(site, dogs, **CARDS_ONLY)
        return len(captured)

    settings.LIMIT_SCALE = 0  # Starting a count takes more queries than adding to it.
    before = queries()
    for name in ("Vek", "Orr", "Kesh"):
        dogs.hire("ganger", name, "stub-gun")
    assert queries() == before
