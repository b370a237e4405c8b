"""A page's forms, with what a browser would send for them."""

import re
from collections import defaultdict
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin


class Form(HTMLParser):
    def __init__(self, html: str, page_url: str) -> None:
        super().__init__()
        self.action = page_url
        self.values: defaultdict[str, list[str]] = defaultdict(list)
        self.offered: defaultdict[str, list[str]] = defaultdict(list)  # By boxes and buttons.
        self.other_actions: list[str] = []  # Of buttons that post somewhere else.
        self._select = ""
        self.feed(html)

    def fill(self, name: str, *values: str) -> "Form":
        self.values[name] = list(values)
        return self

    @property
    def body(self) -> str:
        return urlencode(self.values, doseq=True)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        name, value = given.get("name", ""), given.get("value", "")
        if "disabled" in given:
            return
        if tag == "form":
            self.action = urljoin(self.action, given.get("action", ""))
        elif "formaction" in given:
            self.other_actions.append(given["formaction"])
        elif tag == "select":
            self._select = name
        elif tag == "option":
            self.offered[self._select].append(value)
            if "selected" in given or self._select not in self.values:
                self.fill(self._select, value)
        elif name and (tag == "button" or given.get("type") in ("checkbox", "radio")):
            self.offered[name].append(given.get("value", "on"))
            if "checked" in given:
                self.values[name].append(given.get("value", "on"))
        elif name and tag in ("input", "textarea"):
            self.values[name].append(value)


def forms(html: str, page_url: str, containing: str) -> list[Form]:
    """Only those wanted are parsed, or the players would take more CPU than the site."""
    every = re.findall(r"(?s)<form\b.*?</form>", html)
    return [Form(each, page_url) for each in every if containing in each]
