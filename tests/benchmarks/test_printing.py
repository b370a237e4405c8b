from benchmarks import printing
from tests.gangs.printing import paper


def test_the_benchmark_prints_twelve_different_fighters_with_their_roster_and_rules():
    data = printing.twelve_cards(3)
    texts = [paper.letters(card) for card in paper.cards(data)]
    assert all(any(text.startswith(f"Fighter3.{n}") for text in texts) for n in range(1, 13))
    assert "Gangroster" in paper.letters(paper.pages(data)[-2])
    assert "Weapontraits" in paper.letters(paper.pages(data)[-1])
