from django.urls import reverse

from tests.campaigns.battles import begin, side
from tests.gangs.printing import paper


def test_the_arbiter_prints_every_gang_from_the_campaigns_page(client, campaign, arbiter):
    client.force_login(arbiter)
    page = reverse("campaign-print", args=[campaign.id])
    assert page in client.get(campaign.get_absolute_url()).text
    data = client.post(page, {"part": 1, "rules": "off"}, follow=True).content
    cards = [(card.page_number, paper.letters(card)) for card in paper.cards(data)]
    assert [number for number, text in cards if text.endswith("SlagDogs")] == [1] * 6
    assert [number for number, text in cards if text.endswith("VioletStatic")] == [3] * 6


def test_a_report_leads_to_the_cards_of_a_crew(client, campaign, dogs, violets, owner):
    draft = begin(campaign, owner, side(dogs, "Brakk", "Pup"), side(violets, "Zoë"))
    client.force_login(owner)
    link = reverse("battle-print", args=[draft.id, dogs.id])
    assert link in client.get(reverse("battle-outcome", args=[draft.id])).text
    query = client.get(link).url.partition("?")[2]
    data = client.get(f"{reverse('gang-pdf', args=[dogs.id])}?{query}").content
    assert [card.extract_words()[0]["text"] for card in paper.cards(data)] == ["Brakk", "Pup"]
    assert client.get(reverse("battle-print", args=[draft.id, "absent"])).status_code == 404


def test_only_the_first_two_steps_offer_to_print_a_crew(client, campaign, dogs, violets, owner):
    draft = begin(campaign, owner, side(dogs, "Brakk"), side(violets, "Zoë"))
    client.force_login(owner)
    steps = ("crews", "outcome", "dice", "preview")
    pages = [client.get(reverse(f"battle-{step}", args=[draft.id])) for step in steps]
    assert [page.status_code for page in pages] == [200] * 4
    assert ["Print the crew" in page.text for page in pages] == [True, True, False, False]
