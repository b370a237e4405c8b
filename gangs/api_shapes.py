"""The replies of the gangs' routes, as the OpenAPI schema describes them."""

from pydantic import Field

from armoury.common.paging import Page, Shape


class Term(Shape):
    name: str
    text: str = Field(description="What it does.")


class Profile(Shape):
    name: str
    values: dict[str, str] = Field(description="By the key of each of the gang's columns.")
    traits: list[Term]


class Weapon(Term):
    profiles: list[Profile] = Field(description="With ammunition and attachments counted.")
    fittings: list[Term]


class Companion(Term):
    characteristics: dict[str, str]


class Fighter(Shape):
    id: str
    name: str
    url: str
    type: str
    rank: str
    status: str = Field(description="active, recovery, captured, dead, retired or sold.")
    flags: list[str] = Field(description="Such as “In recovery”.")
    cost: int
    characteristics: dict[str, str] = Field(description="As they are now, written as on a card.")
    save: str
    save_notes: str
    weapons: list[Weapon]
    wargear: list[Term]
    skills: list[Term]
    rules: list[Term] = Field(description="The traits of the fighter's wargear.")
    companions: list[Companion]
    xp: int = Field(description="Unspent.")
    kills: int
    injuries: list[str]
    advancements: list[str]
    notes: str
    portrait: str | None = Field(description="An address, which a token does not open.")


class Column(Shape):
    key: str
    name: str


class Problem(Shape):
    code: str
    fighter: str | None
    message: str


class GangSummary(Shape):
    id: str
    name: str
    url: str
    house: str
    ruleset: str
    colour: str
    rating: int
    wealth: int
    credits: int
    archived: bool


class Gang(GangSummary):
    version_id: str = Field(description="Its version of the ruleset, for rulesets/{key}.")
    reputation: int
    turf_size: int
    campaign: str | None = Field(description="The id of the campaign that it plays in.")
    territories: list[str]
    stash: list[Term]
    columns: list[Column] = Field(description="Those of a weapon's profile, in order.")
    fighters: list[Fighter] = Field(description="Former fighters come last.")
    problems: list[Problem]


class Gangs(Page):
    items: list[GangSummary]
