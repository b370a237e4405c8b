"""The links and buttons on a page, as the requests that they would send."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin, urlsplit


@dataclass
class Form:
    method: str = "get"
    action: str = ""
    data: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)


class Page(HTMLParser):
    def __init__(self, url, html):
        super().__init__()
        self.url, self.links, self.forms = url, [], {}
        self.form = self.select = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if link := attrs.get({"a": "href", "img": "src"}.get(tag)):
            self.links.append(link)
        if tag == "form":
            self.form = self.forms.setdefault(attrs.get("id") or len(self.forms), Form())
            self.form.method, self.form.action = attrs.get("method", "get"), attrs.get("action", "")
        form = self.forms.setdefault(attrs["form"], Form()) if "form" in attrs else self.form
        if form and "disabled" not in attrs:
            self._control(form, tag, attrs)

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None

    def _control(self, form, tag, attrs):
        name, value, kind = attrs.get("name"), attrs.get("value") or "", attrs.get("type")
        if tag == "button" and kind != "button":
            form.buttons.append(attrs)
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in form.data):
            form.data[self.select] = [value]
        elif tag == "input" and name and kind != "file":
            if kind not in ("checkbox", "radio"):
                form.data.setdefault(name, []).append(value)
            elif "checked" in attrs:
                form.data.setdefault(name, []).append(value or "on")

    def requests(self):
        """The method, address and data of each one that stays on the site."""
        for link in self.links:
            if not urlsplit(link).scheme and not link.startswith("#"):
                yield "GET", urljoin(self.url, link).partition("#")[0], {}
        for form in self.forms.values():
            for button in form.buttons:
                url = urljoin(self.url, button.get("formaction", form.action))
                own = {button["name"]: [button.get("value") or ""]} if "name" in button else {}
                if button.get("formmethod", form.method).lower() == "post":
                    yield "POST", url, form.data | own
                else:
                    yield "GET", f"{urlsplit(url).path}?{urlencode(form.data | own, True)}", {}
