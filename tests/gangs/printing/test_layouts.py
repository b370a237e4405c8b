"""Each choice on the print page, as it comes out in the PDF."""

import io
from dataclasses import replace
from itertools import pairwise

import pytest
import segno
from PIL import Image, ImageChops, ImageStat

from armoury.schema.ruleset import Characteristic, Column
from armoury.store import shipped
from gangs.cards import ProfileLine, Stat
from gangs.printing import deck, pdf
from gangs.printing.options import Options
from tests.gangs.printing import paper
from tests.gangs.printing.paper import LARGE, MM, letters, squares, squeezed
from tests.gangs.printing.sheets import crowded, fighter, overloaded, sheet_of, with_card

BOX, AMMO_BOX = 2.5, 1.9


def printed(sheet, *, link="", pictures=pdf.no_pictures, **choices):
    options = Options(**{"roster": False, "rules": False} | choices)
    return pdf.typeset([deck.build(sheet, options, link=link)], options, pictures)


def dregs(number):
    return sheet_of(*(fighter(f"Dreg {n}.") for n in range(number)))


def portrait(_):
    jpeg = io.BytesIO()
    Image.new("RGB", (480, 480), "red").save(jpeg, "JPEG")
    return {"face": jpeg.getvalue()}


@pytest.mark.parametrize(
    ("size", "name", "page_size", "card_size", "per_page"),
    [
        ("standard", "letter", (216, 279), (88, 63), 8),
        ("large", "a4", (297, 210), LARGE, 4),
        ("large", "letter", (279, 216), LARGE, 4),
    ],
)
def test_cards_keep_their_size_on_each_paper(size, name, page_size, card_size, per_page):
    data = printed(dregs(per_page + 1), size=size, paper=name)
    page = paper.pages(data)[0]
    assert (round(page.width / MM), round(page.height / MM)) == page_size
    assert [card.page_number for card in paper.cards(data, card_size)] == [1] * per_page + [2]


@pytest.mark.parametrize("size", ["large", "compact"])
def test_nothing_is_lost_too_small_or_off_the_page(size):
    sheet = with_card(overloaded(), portrait_id="face")
    data = printed(sheet, size=size, paper="letter", rules=True, portraits=True, pictures=portrait)
    pages, card = paper.pages(data), sheet.cards[0]
    for page in pages:
        assert min(round(char["size"], 2) for char in page.chars) >= 6
        for char in page.chars:
            assert 6 * MM < char["x0"] < char["x1"] < page.width - 6 * MM
            assert 6 * MM < char["top"] < char["bottom"] < page.height - 4 * MM
    drawn = paper.cards(data, LARGE) if size == "large" else pages
    whole = "".join(map(letters, drawn))
    lines = [line for weapon in card.weapons for line in weapon.lines]
    assert all(squeezed(weapon.name) in whole for weapon in card.weapons)
    assert all(squeezed("".join(line.values)) in whole for line in lines)
    assert all(word in whole for word in card.notes.split()[:-1])
    assert whole.count("x") >= card.notes.count("x")


@pytest.mark.parametrize("name", ["a4", "letter"])
def test_the_compact_roster_has_twelve_fighters_on_one_side(name):
    sheet = with_card(crowded(), portrait_id="face")
    choices = {"link": "http://club/", "portraits": True, "pictures": portrait}
    [page] = paper.pages(printed(sheet, size="compact", paper=name, **choices))
    assert all(squeezed(card.name) in letters(page) for card in sheet.cards)
    assert letters(page).count('Stubgun6"12"+2-3-14+Pistol,Plentiful') == 11


def test_a_large_card_keeps_room_to_write_however_full():
    first = paper.cards(printed(crowded(), size="large"), LARGE)[0]
    boxes = min(box["top"] for box in squares(first, round(BOX * 1.15, 1)))
    written = max(char["bottom"] for char in first.chars if char["bottom"] < boxes)
    assert boxes - written > 10 * MM


def test_cut_marks_can_be_left_off():
    [page] = paper.pages(printed(dregs(1), cut_marks=False))
    assert not [line for line in page.lines if paper.size(line) in ((0, 5), (5, 0))]


@pytest.mark.parametrize("size", ["standard", "compact"])
def test_saving_ink_uses_no_colour_and_a_third_less(size):
    def first_page(ink):
        sheet = with_card(dregs(8), portrait_id="face")
        data = printed(sheet, size=size, ink=ink, portraits=True, pictures=portrait)
        return paper.pages(data)[0].to_image(resolution=60, antialias=True).original.convert("RGB")

    def ink(image):
        return sum(255 - mean for mean in ImageStat.Stat(image).mean)

    colour, saving = first_page("colour"), first_page("saving")
    assert ImageChops.difference(saving, saving.convert("L").convert("RGB")).getbbox() is None
    assert ink(saving) < ink(colour) * 2 / 3


@pytest.mark.parametrize(("wanted", "images"), [(True, 1), (False, 0)])
def test_portraits_are_optional(wanted, images):
    sheet = with_card(dregs(2), portrait_id="face")
    [page] = paper.pages(printed(sheet, portraits=wanted, pictures=portrait))
    assert len(page.images) == images


def test_tick_boxes_follow_toughness_wounds_and_ammunition():
    leader = fighter(type="Leader", equipment=["Stub gun", "Boltgun", "Fighting knife"])
    [card] = paper.cards(printed(sheet_of(leader)))
    words = {word["text"]: word["x0"] for word in card.extract_words()}
    edges = [words["Flesh"], words["Wounds"], words["earned"], card.bbox[2]]
    lefts = [box["x0"] for box in squares(card, BOX)]
    runs = [sum(start < x < end for x in lefts) for start, end in pairwise(edges)]
    assert runs == [4, 2, 6]  # A Goliath Leader has Toughness 4 and 2 Wounds.
    assert len(squares(card, AMMO_BOX)) == 2

    [plain] = paper.cards(printed(sheet_of(leader), boxes=False))
    assert not squares(plain, BOX) + squares(plain, AMMO_BOX)


@pytest.mark.parametrize("size", ["standard", "compact"])
@pytest.mark.parametrize("count", [4, 13])
def test_another_game_names_its_own_tick_boxes(size, count):
    kinds = [Characteristic(key=f"C{n}", name=f"C{n}") for n in range(count - 1)]
    kinds.append(Characteristic(key="HP", name="Health", ticks="Health"))
    sheet = sheet_of(fighter(equipment=["Stub gun"]))
    rifle = replace(
        sheet.cards[0].weapons[0], lines=(ProfileLine("", ("4", "2"), (), (False, False)),)
    )
    stats = tuple(Stat(kind.key, kind.name, "19") for kind in kinds)
    sheet = replace(
        with_card(sheet, stats=stats, weapons=(rifle,), save="-"),
        characteristics=tuple(kinds),
        columns=tuple(Column(key=k, name=k, heading=k, ticks=k == "Mag") for k in ("Atk", "Mag")),
        in_campaign_game=False,
    )
    [page] = paper.pages(printed(sheet, size=size, blank_cards=1))
    assert len(squares(page, BOX if size == "standard" else 2)) == 19
    assert len(squares(page, AMMO_BOX)) == 1
    assert letters(page).count("19") == count
    assert "XP" not in letters(page)
    assert "Flesh" not in letters(page)


def test_blank_cards_and_a_blank_roster_have_headings_and_no_figures():
    data = printed(sheet_of(), blank_cards=3, blank_roster=True, paper="letter")
    cards = [letters(card) for card in paper.cards(data)]
    assert len(cards) == 3
    assert "MWSBSSTWIALdClWilIntSave" in cards[0]
    assert not any(char.isdigit() for char in cards[0])
    _, roster = paper.pages(data)
    assert "RatingCreditsWealthReputationTurfSize" in letters(roster)
    assert "InRecoveryCapturedByStashTerritoriesCaptives" in letters(roster)


def test_the_rules_sheet_has_only_what_the_gang_uses_as_its_ruleset_words_it():
    gear = ["Stub gun", "Stub gun", "Respirator"]
    sheet = sheet_of(fighter(type="Leader", equipment=gear, skills=["Unstoppable"]))
    text = letters(paper.pages(printed(sheet, rules=True))[-1])
    own, other = shipped.load("gang-war"), shipped.load("underhive")
    for entry in (own.trait["plentiful"], own.skill["unstoppable"], own.item["respirator"]):
        assert text.count(squeezed(entry.name + entry.text)) == 1
    assert squeezed(other.skill["unstoppable"].text) not in text
    assert "Knockback" not in text


def test_the_qr_code_on_the_roster_reads_as_the_link():
    link = "https://club.example/gangs/abcdefghijklmnop/"
    [page] = paper.pages(printed(sheet_of(), link=link, roster=True))
    wanted = [list(map(bool, row)) for row in segno.make_qr(link, error="m").matrix_iter()]
    right, top = page.width - 14 * MM, 10 * MM
    code = page.crop((right - 22 * MM, top, right, top + 22 * MM)).to_image(resolution=400)
    modules = code.original.convert("L").resize((len(wanted),) * 2, Image.Resampling.NEAREST)
    side = range(len(wanted))
    assert [[modules.getpixel((x, y)) < 128 for x in side] for y in side] == wanted
