"""Working the editor as a browser would: fetch a form, change some boxes, send all of it back."""

from urllib.parse import urlencode

from django.urls import reverse

from armoury.models import HouseRuleset
from tests.permissions.pages import Page


class FormPage(Page):
    """Also reads text areas."""

    area = None

    def handle_starttag(self, tag, attrs):
        super().handle_starttag(tag, attrs)
        self.area = dict(attrs)["name"] if tag == "textarea" else None

    def handle_data(self, text):
        if self.area and self.form:
            self.form.data[self.area] = [text.removeprefix("\n").replace("\n", "\r\n")]
            self.area = None


class Desk:
    def __init__(self, client, user, extend):
        self.client, self.user = client, user
        client.force_login(user)
        begun = client.post(reverse("house-rules"), {"name": "Club rules", "extend": extend})
        self.id = begun.url.split("/")[-2]

    @property
    def house(self):
        return HouseRuleset.objects.get(id=self.id)

    @property
    def draft(self):
        return self.house.drafted()

    def url(self, route, *slug, **query):
        return f"{reverse(f'house-{route}', args=[self.id, *slug])}?{urlencode(query)}"

    def read(self, route, *slug, **query):
        return self.client.get(self.url(route, *slug, **query)).text

    def boxes(self, url):
        return list(FormPage(url, self.client.get(url).text).forms.values())[-1].data

    def send(self, url, changes):
        """None unticks a box."""
        data = {k: v for k, v in (self.boxes(url) | changes).items() if v is not None}
        return self.client.post(url, data)

    def save(self, slug, changes, **query):
        """A change that must be accepted, to an entry (`entry=""` for a new one) or a section."""
        route = "entry" if {"entry", "copy"} & set(query) else "section"
        response = self.send(self.url(route, slug, **query), changes)
        assert response.status_code == 302, response.text.partition("errorlist")[2][:200]

    def remove(self, slug, entry, **data):
        url = self.url("remove", slug, entry=entry)
        return self.client.post(url, {"revision": self.house.revision, **data})

    def press(self, route, **data):
        return self.client.post(self.url(route), {"revision": self.house.revision, **data})
