from gangs.ledger import undo as undoing
from gangs.models import Event
from tests.cast import call


def dependents(user, event):
    """What must be undone with an event, newest first."""
    planned = undoing.plan(user, Event.objects.get(id=event.id))
    return [each for each in planned if each != event]


def undo(user, event, *also):
    return undoing.undo(call=call(user), ref=event.ref, also=[each.ref for each in also])


def undo_together(user, event):
    return undo(user, event, *dependents(user, event))
