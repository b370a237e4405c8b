from dataclasses import replace

import pytest

from gangs.printing import batches, deck, pdf
from gangs.printing.options import Options
from tests.gangs.printing import paper
from tests.gangs.printing.sheets import fighter, sheet_of, with_card


def horde(number):
    gear = ["Combat shotgun", "Stub gun", "Fighting knife"]
    return sheet_of(*(fighter(f"Dreg {n}.", equipment=gear) for n in range(number)))


def test_five_hundred_fighters_come_in_bounded_parts_with_nothing_left_out():
    whole = deck.build(replace(horde(500), territories=tuple(map(str, range(3000)))), Options())
    parts = batches.parts([whole])
    decks = [batch for part in parts for batch in part.decks]
    assert len(parts) > 1
    assert all(sum(map(batches.weight, part.decks)) <= batches.PART for part in parts)
    assert {len(batch.faces) for batch in decks} == {16, 500 % 16, 0}
    assert tuple(face for batch in decks for face in batch.faces) == whole.faces
    assert tuple(rule for batch in decks for rule in batch.rules) == whole.rules
    rosters = [roster for batch in decks for roster in batch.rosters]
    assert (
        tuple(entry for roster in rosters for entry in roster.entries) == whole.rosters[0].entries
    )
    assert sum(len(section.items) for roster in rosters for section in roster.sections) == 3000


def test_a_compact_batch_is_one_full_page():
    decks = batches.split(deck.build(horde(25), Options(size="compact")), "compact")
    assert [len(batch.faces) for batch in decks if batch.faces] == [12, 12, 1]


def test_batches_are_joined_into_one_pdf(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_CARDS", 2)
    data = pdf.render(horde(3)).data
    assert [paper.letters(card)[:6] for card in paper.cards(data)] == ["Dreg0.", "Dreg1.", "Dreg2."]
    assert paper.text(data).count("Gangroster") == 1


def test_unbroken_words_make_for_smaller_batches():
    sheet = horde(48)
    for n in range(48):
        sheet = with_card(sheet, n, notes="x" * 300)
    assert max(len(batch.faces) for batch in batches.split(deck.build(sheet, Options()))) < 12


def test_a_fighter_too_heavy_for_any_batch_is_refused_by_name():
    sheet = horde(1)
    with pytest.raises(batches.Unprintable, match=r"Dreg 0\. carries more"):
        pdf.render(with_card(sheet, weapons=sheet.cards[0].weapons * 200))
