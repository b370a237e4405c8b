"""What a user should do next in a campaign, most pressing first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse

from campaigns.access import Seat
from campaigns.models import Draft
from campaigns.table import Line
from gangs.rules.wording import listed


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    label: str = ""
    url: str = ""


def next_steps(seat: Seat, lines: Sequence[Line], unfinished: Sequence[Draft]) -> list[Step]:
    steps = [
        Step(f"The report of {draft} is unfinished.", "Finish the report", draft.get_absolute_url())
        for draft in unfinished
    ]
    for line in lines:
        if line.gang.owner_id == seat.user_id:
            steps.append(_for_gang(seat, line, lines))
    if seat.is_arbiter:
        steps += _for_arbiter(seat, lines)
    return steps


def may_battle(lines: Sequence[Line]) -> bool:
    return sum(not line.gang.founding for line in lines) > 1


def _for_gang(seat: Seat, line: Line, lines: Sequence[Line]) -> Step:
    gang, cycle = line.gang, seat.campaign.cycle
    url = gang.get_absolute_url()
    if gang.founding:
        return Step(f"{gang} can fight once its founding is finished.", "Finish founding", url)
    if line.needs_doc:
        return Step(f"A fighter of {gang} is critically injured.", "See to them", url)
    if line.this_cycle:
        text = f"{gang} has fought in cycle {cycle}. Spend any XP and credits before the next game."
        return Step(text, "Open the gang", url)
    if not may_battle(lines):
        text = f"{gang} is ready, and waits for an opponent."
        return Step(text, "Print the cards", reverse("gang-print", args=[gang.id]))
    text = f"{gang} has not fought in cycle {cycle}. Play a game, then report it here."
    return Step(text, "Report your battle", reverse("battle-new", args=[seat.campaign.id]))


def _for_arbiter(seat: Seat, lines: Sequence[Line]) -> Iterator[Step]:
    cycle = seat.campaign.cycle
    if len(lines) < 2:
        yield Step("Send your players the invitation link, so that they can enter their gangs.")
    elif waiting := [line.gang.name for line in lines if not line.this_cycle]:
        yield Step(f"Still to fight in cycle {cycle}: {listed(waiting)}.")
    else:
        url = reverse("cycle-next", args=[seat.campaign.id])
        yield Step(f"Every gang has fought in cycle {cycle}.", f"Review cycle {cycle + 1}", url)
