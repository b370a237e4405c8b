"""Finding the topics that answer a few typed words."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from armoury.common.names import SPELLINGS
from armoury.schema.reference import Topic, TopicTable

LONGEST_QUERY = 80
_WORD = re.compile(r"[^\W_]+")
# So that "climbing" finds "climbed", and "injuries" finds "injury".
_ENDING = re.compile(
    r"(?<=...)(?:(?<=([^ls]))\1)?(?:ing|ed)$"  # With the doubled letter of "pinned".
    r"|(?<=...)(?<!s)s$"
    r"|(?<=....)(?:ies|es|e|y)$"  # A short word keeps these, or "fire" would find "first".
)
_FILLER = frozenset("a an and can do does how i in is of on the to what when".split())  # noqa: SIM905
_LONG_LIST = 8  # Of a longer list of terms, only the rows that match are shown.


def patterns(query: str) -> list[re.Pattern[str]]:
    """One for each word that matters. It matches any word with the same beginning."""
    words = _WORD.findall(query[:LONGEST_QUERY].lower())
    matter = [word for word in words if word not in _FILLER] or words
    return [re.compile(rf"\b(?:{'|'.join(_stems(word))})\w*", re.IGNORECASE) for word in matter]


def _stems(word: str) -> list[str]:
    """In British and American spelling, since house rules may be written in either."""
    pairs = [pair for each in SPELLINGS.items() for pair in (each, each[::-1])]
    return sorted({_ENDING.sub("", word.replace(one, other)) for one, other in [("", ""), *pairs]})


def find(topics: Iterable[Topic], query: str) -> list[Topic]:
    """Topics that have every word, with the likeliest answer first."""
    wanted = patterns(query)
    if not wanted:
        return []
    found = (_narrowed(topic, wanted) for topic in topics)
    return sorted(
        (topic for topic in found if _has(_lines(topic), wanted)),
        key=lambda topic: _closeness(topic, wanted),
        reverse=True,
    )


def _has(lines: Iterable[str], wanted: list[re.Pattern[str]]) -> bool:
    text = " ".join(lines)
    return all(pattern.search(text) for pattern in wanted)


def _lines(topic: Topic) -> Iterator[str]:
    yield from (topic.chapter, topic.name, *topic.aliases, topic.text, *topic.steps, *topic.points)
    for table in topic.tables:
        yield from (table.title, *table.headings)
        for row in table.rows:
            yield from row


def _narrowed(topic: Topic, wanted: list[re.Pattern[str]]) -> Topic:
    titles = (topic.name, *topic.aliases)
    if _has(titles, wanted):
        return topic

    def narrow(table: TopicTable) -> TopicTable:
        if table.headings or len(table.rows) <= _LONG_LIST:
            return table
        rows = [row for row in table.rows if _has((*titles, table.title, *row), wanted)]
        return replace(table, rows=tuple(sorted(rows, key=lambda row: not _has(row[:1], wanted))))

    return replace(topic, tables=tuple(t for t in map(narrow, topic.tables) if t.rows))


def _closeness(topic: Topic, wanted: list[re.Pattern[str]]) -> tuple[bool, ...]:
    terms = [row[0] for table in topic.tables for row in table.rows]
    return (
        _has([topic.name], wanted),
        _has([topic.name, *topic.aliases], wanted),
        any(_has([term], wanted) for term in terms),
        any(pattern.search(topic.name) for pattern in wanted),
        any(_has([line], wanted) for line in _lines(topic)),
    )
