"""A ruleset's fields and values as a player would say them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from armoury.entries import Span
from armoury.schema import Profile, Ruleset

_LABELS = {
    "access": "Skill access",
    "aliases": "Other names",
    "campaign": "Campaign tables",
    "categories": "Weapon categories",
    "changes": "Improves",
    "columns": "Weapon columns",
    "doc": "The Doc",
    "effects": "Effects on an attack",
    "free": "Free equipment",
    "ganger_table": "Gangers' table",
    "improvements": "Advancements",
    "items": "Equipment",
    "max_champions": "Most Champions",
    "max_item_price": "Dearest item allowed",
    "min_gangers": "Fewest Gangers",
    "perks": "Between battles",
    "rarity_for": "Rarity for a House",
    "reference": "Quick reference",
    "roster": "On the roster",
    "text": "Wording",
    "tracking": "Battle tracker",
    "trading_post": "Trading Post",
    "sets_to": "Sets",
    "unspent": "Unspent credits",
}
_INITIALS = {"xp": "XP", "ap": "AP"}
# The fields that hold the keys of each section.
_REFERENCES = {
    "items": "prices trading_post status_weapons free weapons item",
    "skills": "skills starting_skills leader_skills skill simple_with",
    "skill_sets": "primary secondary",
    "characteristics": "profile written companion changes sets_to characteristics lowers",
    "columns": "values sets improves column",
    "categories": "category categories only_beside",
    "ranks": "rank ranks grows_into promotes_from promotes_to recruits",
    "traits": "lifts_traits removes_traits not_with_traits with_traits without_traits ammo",
    "houses": "rarity_for houses",
    "price_lists": "price_list",
}
_SECTION = {field: section for section, fields in _REFERENCES.items() for field in fields.split()}
_CREDITS = {"budget", "cost", "price", "prices", "max_item_price", "value"}
_STATLINES = {"profile", "companion"}
_LONGEST_SUMMARY = 600


def label(field: str) -> str:
    words = " ".join(_INITIALS.get(word, word) for word in field.split("_"))
    return _LABELS.get(field) or words[0].upper() + words[1:]


def stated(record: Struct) -> dict[str, Any]:
    """The fields that are not at their defaults, less a table row's rolls."""
    return {
        field: value
        for field, default in defaults(type(record)).items()
        if (value := getattr(record, field)) != default and field not in ("low", "high")
    }


@cache
def defaults(kind: type[Struct]) -> dict[str, Any]:
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in msgspec.structs.fields(kind)
    }


class Phrases:
    """A key that leads nowhere, as a draft's may, stands for itself."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.names = {
            section: {entry.key: entry.name for entry in getattr(ruleset, section)}
            for section in _REFERENCES
        }

    def name(self, field: str, key: str) -> str:
        return str(self._names(field).get(key, key))

    def in_order(self, field: str, keys: Iterable[str]) -> list[str]:
        """As the ruleset lists them, since a database may shuffle a mapping."""
        places = {key: place for place, key in enumerate(self._names(field))}
        return sorted(keys, key=lambda key: (places.get(key, len(places)), key))

    def cell(self, field: str, key: str, value: Any) -> str:
        """One value of a mapping."""
        if field in _STATLINES and key in self.ruleset.characteristic:
            return self.ruleset.characteristic[key].write(value)
        if isinstance(value, Struct):
            return self.summary(value)
        return value if isinstance(value, str) else self.value(field, value)

    def value(self, field: str, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return f"{value:,} credits" if field in _CREDITS else str(value)
        if not value:
            return "any" if value is None and field == "categories" else "none"
        if isinstance(value, str):
            return self.name(field, value)
        if isinstance(value, dict):
            return self._mapping(field, value)
        if isinstance(value, tuple):
            return ", ".join(self.value(field, each) for each in value)
        if isinstance(value, Profile):
            return f"{value.name} ({self._profile(value)})"
        return str(getattr(value, "name", "")) or f"({self.summary(value)})"

    def summary(self, record: Struct) -> str:
        """What a new entry is: its wording, then all else that it states."""
        if isinstance(record, Profile):
            return self._profile(record)
        facts = [f"Rolls: {record.rolls}"] if isinstance(record, Span) and record.low else []
        facts += [
            f"{label(field)}: {self.value(field, value)}"
            for field, value in stated(record).items()
            if field not in ("key", "name", "text", "aliases", "names", "nicknames")
        ]
        told = " · ".join(facts)
        if len(told) > _LONGEST_SUMMARY:
            told = told[:_LONGEST_SUMMARY].rpartition(" ")[0] + " …"
        return "\n".join(filter(None, (getattr(record, "text", ""), told)))

    def _names(self, field: str) -> dict[str, Any]:
        return self.names.get(_SECTION.get(field, ""), {})

    def _mapping(self, field: str, cells: dict[str, Any]) -> str:
        return ", ".join(
            f"{key if field in _STATLINES else self.name(field, key)} "
            f"{self.cell(field, key, cells[key])}"
            for key in self.in_order(field, cells)
        )

    def _profile(self, profile: Profile) -> str:
        parts = (self._mapping("values", profile.values), ", ".join(profile.traits))
        return "; ".join(filter(None, parts))
