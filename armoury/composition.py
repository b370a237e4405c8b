"""A limit on how many fighters of some ranks a gang has."""

from typing import Literal

from armoury.entries import Record


class CompositionLimit(Record, frozen=True, kw_only=True):
    key: str
    name: str  # What one of those counted is called: "Champion".
    plural: str = ""  # Where adding an s will not do.
    ranks: tuple[str, ...]
    houses: tuple[str, ...] = ()  # Whom it binds; none means every House.
    exactly: int | None = None
    least: int = 0
    most: int | None = None
    reputation_per_extra: int | None = None  # Raises `most` by one.
    share: Literal["", "at-least-half", "at-most-half"] = ""

    @property
    def names(self) -> str:
        return self.plural or f"{self.name}s"

    def allowed(self, reputation: int) -> int | None:
        if self.most is None or not self.reputation_per_extra:
            return self.most
        return self.most + reputation // self.reputation_per_extra
