"""A way of writing a trait that narrows its meaning, such as `Piercing Crits 1`."""

from armoury.entries import Record

PARAMETER = "{x}"
DISTANCE = "{distance}"


class Variant(Record, frozen=True, kw_only=True):
    """`{x}` and `{distance}` are read from the `line` and filled into the `text`."""

    line: str
    text: str

    def __post_init__(self) -> None:
        if max(self.line.count(PARAMETER), self.line.count(DISTANCE)) > 1:
            raise ValueError(f"a line may hold {PARAMETER} and {DISTANCE} once each")
        if not self.words:
            raise ValueError("a line needs the trait's name")

    @property
    def words(self) -> str:
        """The line without its blanks: `Piercing Crits`."""
        return " ".join(self.line.replace(PARAMETER, "").replace(DISTANCE, "").split())
