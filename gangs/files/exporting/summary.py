"""A sheet as plain data: what `turfbook check --json` prints. Other programs rely on its keys."""

from gangs.cards import Card
from gangs.sheet import Sheet


def of_gang(sheet: Sheet) -> dict[str, object]:
    return {
        "name": sheet.name,
        "ruleset": sheet.ruleset,
        "house": sheet.house,
        "rating": sheet.rating,
        "credits": sheet.credits,
        "fighters": [of_fighter(card) for card in (*sheet.cards, *sheet.former)],
        "problems": [
            {"code": problem.code, "fighter": problem.fighter, "message": problem.message}
            | ({"overridden": True} if problem.override else {})
            for problem in sheet.problems
        ],
    }


def of_fighter(card: Card) -> dict[str, object]:
    return {
        "name": card.name,
        "type": card.type,
        "status": card.status,
        "cost": card.cost,
        "characteristics": {stat.key: stat.value for stat in card.stats},
    }
