from campaigns import access
from campaigns.models import Cycle, Membership, Standing
from campaigns.rules import income, standings
from gangs.ledger.door import Call, write
from gangs.models import Event
from gangs.rules.problems import Impossible
from gangs.rules.wording import count


def start_cycle(*, call: Call, campaign_id: str, number: int) -> Event:
    """`number` is the cycle that the arbiter means to start, so a stale page starts no other."""
    places = Membership.objects.filter(campaign_id=campaign_id, active=True, gang__isnull=False)
    gang_ids = places.values_list("gang_id", flat=True)
    with write(call, "cycle", gang_ids, campaign_id=campaign_id) as w:
        campaign = w.watch(access.arbitrating(call.actor, campaign_id).campaign)
        if number <= campaign.cycle:
            raise Impossible(f"Cycle {number} has already started, and nobody is paid twice.")
        if number > campaign.cycle + 1:
            raise Impossible(f"The next cycle is {campaign.cycle + 1}. Reload the page.")
        if not w.rosters:
            raise Impossible("No gang has joined yet. Share the invitation link first.")
        ending = Cycle.objects.get(campaign=campaign, number=campaign.cycle)
        place_of = {place.gang_id: place for place in places}
        drawn = []
        for _, gang in standings.ranked(roster.gang for roster in w.rosters.values()):
            w.add(
                Standing(
                    cycle=ending,
                    membership=place_of[gang.id],
                    rating=gang.rating,
                    wealth=gang.wealth,
                    reputation=gang.reputation,
                    turf_size=gang.turf_size,
                )
            )
            credits = income.from_turf(campaign.ruleset, gang.turf_size)
            gang.credits += credits
            drawn.append(
                f"{gang.name} drew {count(credits, 'credit')} for Turf Size {gang.turf_size}."
            )
        campaign.cycle = number
        w.add(Cycle(campaign=campaign, number=number))
        text = f"Cycle {number} started, and each gang drew its Turf income."
        return w.record(text, details=drawn, shared=True)
