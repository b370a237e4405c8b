"""What the players and their arbiters do. Every form comes from a page that they were shown."""

import queue
import random
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from django.urls import reverse

from benchmarks.crowd.browser import Browser, Page
from benchmarks.crowd.forms import Form

BOOSTED = {"HX-Request": "true", "HX-Boosted": "true"}
FROM_THE_PANEL = {**BOOSTED, "HX-Target": "panel"}
MOST_SCREENS = 10  # Then the report is left for later.

Move = Callable[[], None]


@dataclass(eq=False)
class Person:
    browser: Browser
    campaign_id: str
    rng: random.Random
    rivals: list["Player"] = field(default_factory=list)
    # Reports that an opponent has started, which this person then fills in at the same time.
    called_to: queue.SimpleQueue[str] = field(default_factory=queue.SimpleQueue)
    seen: str = ""

    def moves(self) -> Mapping[Move, int]:
        """Each with how often it is chosen."""
        raise NotImplementedError

    def take_turn(self, pause: float) -> None:
        try:
            self.fill_in(self.browser.get(self.called_to.get(timeout=pause)))
        except queue.Empty:
            moves = self.moves()
            self.rng.choices(list(moves), list(moves.values()))[0]()

    def poll(self) -> None:
        page = self.browser.get(f"{self._in_campaign('campaign')}?seen={self.seen}", "poll")
        if found := re.search(r'data-stamp="(\w+)"', page.text):
            self.seen = found[1]

    def undo_in(self, gang_id: str, kind: str) -> None:
        """One of a gang's latest events of a kind, with any that depend on it."""
        history = self.browser.get(f"{reverse('gang-history', args=[gang_id])}?kind={kind}")
        if not history.forms(f'value="{kind}" selected'):
            return  # It has none, and lists everything instead.
        for form in history.forms("formaction"):
            form.action = self.rng.choice(form.other_actions[:2])
            for agreement in self.browser.act(form, BOOSTED).forms('name="also"'):
                self.browser.act(agreement)

    def fill_in(self, page: Page) -> None:
        """Answers whichever screen of a report comes up, until the report is applied."""
        for _ in range(MOST_SCREENS):
            if page.status == 422:  # The other player got there first, or a gang has changed.
                page = self.browser.get(page.url.rsplit("/", 2)[0] + "/")
            elif page.route == "battle-preview" and (found := page.forms("/apply/")):
                if "override" in found[0].values:
                    found[0].fill("override", "Agreed at the table")
                page = self.browser.act(_for_both(found[0]), BOOSTED)
            elif page.route != "battle" and (found := page.forms(f'action="{_path(page.url)}')):
                page = self.browser.submit(_answered(found[0]), BOOSTED)
            elif "Do it for them" in page.text:
                page = self.browser.get(f"{_path(page.url)}?side=all")
            else:
                return

    def _in_campaign(self, route: str) -> str:
        return reverse(route, args=[self.campaign_id])

    def _any(self, url: str, containing: str) -> list[Form]:
        """One of a page's forms, or none."""
        found = self.browser.get(url).forms(containing)
        return self.rng.sample(found, min(1, len(found)))


@dataclass(eq=False)
class Player(Person):
    gang_id: str = ""

    def moves(self) -> Mapping[Move, int]:
        return {
            self.poll: 10,
            self.buy: 6,
            self.sell: 2,
            self.undo: 2,
            self.offer: 1,
            self.answer: 1,
            self.report: 2,
        }

    def buy(self) -> None:
        for form in self._any(self._panel("shop"), "/buy/"):
            form.fill("item", self.rng.choice(form.offered["item"]))
            self.browser.act(form, FROM_THE_PANEL)

    def sell(self) -> None:
        for form in self._any(self._panel("kit"), 'name="roll-sale"'):
            self.browser.act(form, FROM_THE_PANEL)

    def undo(self) -> None:
        self.undo_in(self.gang_id, self.rng.choice(("buy", "buy", "sell", "offer")))

    def offer(self) -> None:
        parties = f"proposer_id={self.gang_id}&recipient_id={self.rng.choice(self.rivals).gang_id}"
        for form in self._any(f"{self._in_campaign('offer-new')}?{parties}", "/make/"):
            form.fill("pays", "10").fill("things", *form.offered["things"][-1:])
            self.browser.act(form, BOOSTED)

    def answer(self) -> None:
        for form in self._any(self._in_campaign("offers"), "/accept/"):
            self.browser.act(form, BOOSTED)

    def report(self) -> None:
        rival = self.rng.choice(self.rivals)
        for form in self._any(self._in_campaign("battle-new"), 'name="gang_ids"'):
            page = self.browser.submit(form.fill("gang_ids", self.gang_id, rival.gang_id), BOOSTED)
            for asked in page.forms('name="another"'):
                page = self.browser.submit(asked.fill("another", "on"), BOOSTED)
            if page.status == 200:
                rival.called_to.put(page.url)
                self.fill_in(page)

    def _panel(self, name: str) -> str:
        return f"{reverse('gang', args=[self.gang_id])}?panel={name}"


class Arbiter(Person):
    def moves(self) -> Mapping[Move, int]:
        return {self.poll: 4, self.start_cycle: 2, self.undo: 1}

    def start_cycle(self) -> None:
        for form in self._any(self._in_campaign("cycle-next"), "/start/"):
            self.browser.act(form, BOOSTED)

    def undo(self) -> None:
        self.undo_in(self.rng.choice(self.rivals).gang_id, self.rng.choice(("battle", "cycle")))


def _answered(form: Form) -> Form:
    """Both players saw the same battle, so their answers come from the report's address."""
    rng = random.Random(_path(form.action))
    if "winner" in form.offered:
        winner = rng.choice("01")
        form.fill("winner", winner).fill("held", winner)
        fates = sorted(name for name in form.offered if name.startswith("fate-"))
        for name in rng.sample(fates, min(2, len(fates))):
            form.fill(name, "out")
    return _for_both(form)


def _for_both(form: Form) -> Form:
    return form.fill("for_them", "on") if "for_them" in form.offered else form


def _path(url: str) -> str:
    return url.partition("?")[0]
