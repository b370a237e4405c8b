"""Buying a listed fighter's equipment, as at founding."""

from collections.abc import Iterable
from dataclasses import replace

from armoury.schema import Item
from gangs.rules import loadout, shop
from gangs.rules.problems import Problem
from gangs.rules.state import FighterState, GangState, Gear


def equip(
    gang: GangState, fighter: FighterState, items: Iterable[Item]
) -> tuple[FighterState, list[Problem]]:
    gear, problems = list(fighter.gear), []
    free = [issued.item.key for issued in gear]
    fittings: list[tuple[int, Gear]] = []  # Each with the number of items listed before it.
    for item in items:
        if item.key in free:
            free.remove(item.key)
            continue
        offer = shop.offer(gang, item)
        problems += shop.supply_refusals(gang, item, offer)
        price = offer.price if offer else shop.price_elsewhere(gang, item) or 0
        bought = Gear(item, paid=price, value=price)
        if item.fitting:
            fittings.append((len(gear), bought))
        else:
            gear.append(bought)
    for position, fitting in fittings:
        host = _host(gang, gear, fitting, position)
        if host is None:
            message = f"{fitting.item.name} fits none of {fighter.name}'s weapons."
            problems.append(Problem("equipment-not-allowed", message))
            gear.append(fitting)
        else:
            gear[host] = replace(gear[host], fittings=(*gear[host].fittings, fitting))
    named = [replace(p, fighter=fighter.name, fighter_id=fighter.id) for p in problems]
    return replace(fighter, gear=tuple(gear)), named


def _host(gang: GangState, gear: list[Gear], fitting: Gear, position: int) -> int | None:
    """The nearest weapon before the fitting, else after it, passing over any that refuses it."""
    order = (*reversed(range(position)), *range(position, len(gear)))
    fitted = [n for n in order if loadout.fits(fitting.item, gear[n].item)]
    willing = (n for n in fitted if not loadout.refusals(gang, None, fitting, gear[n]))
    return next(willing, fitted[0] if fitted else None)
