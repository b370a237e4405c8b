from django.template import Context, Template
from django.urls import reverse
from msgspec.structs import replace

from armoury.schema.reference import Topic
from armoury.store import shipped, versions
from gangs.models import Gang
from tests.cast import Player


def page(client, key="gang-war", **query):
    return client.get(reverse("reference", args=[key]), query).text


def test_a_shipped_reference_needs_no_login_and_one_query(client, db, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert "1,500 credits" in page(client, "underhive")


def test_an_unknown_ruleset_is_not_found(client, db):
    assert client.get(reverse("reference", args=["nowhere"])).status_code == 404


def test_a_chapter_stands_alone_and_an_unknown_one_shows_everything(client, db):
    terrain = page(client, chapter="Terrain")
    assert 'id="doors"' in terrain
    assert 'id="cover"' not in terrain
    assert 'id="cover"' in page(client, chapter="Cookery")


def test_a_version_shows_its_own_words_as_text(client, db):
    topic = Topic(key="vats", name="Vats", chapter="Ours", text="<b>Acid</b> & amp")
    version = versions.store(replace(shipped.load("gang-war"), reference=(topic,)))
    assert "&lt;b&gt;Acid&lt;/b&gt; &amp; amp" in page(client, version)
    assert "&lt;b&gt;<mark>Acid</mark>&lt;/b&gt; &amp; <mark>amp</mark>" in page(
        client, version, q="acid amp"
    )


def test_a_search_that_finds_nothing_says_so(client, db):
    assert "Nothing for “&lt;zebra&gt;”" in page(client, q="<zebra>")


def test_a_gang_links_to_the_version_that_it_pins(client, owner):
    gang = Gang.objects.get(id=Player(owner).id)
    client.force_login(owner)
    link = reverse("reference", args=[gang.version_id])
    assert link in client.get(reverse("gang", args=[gang.id])).text


def test_another_page_can_show_the_campaign_tables_alone():
    template = Template("{% load reference %}{% campaign_tables ruleset %}")
    shown = template.render(Context({"ruleset": shipped.load("gang-war")}))
    assert "Memorable Death" in shown
    assert "Pitfalls" not in shown
