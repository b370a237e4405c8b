"""History that was recorded under other names."""

import io

import pytest
from django.core.management import call_command
from django.urls import reverse

from armoury.schema.upgrades import TooNew
from gangs.actions import hiring
from gangs.ledger import audit, undo
from gangs.ledger.snapshots import UnknownName
from gangs.models import Event, Fighter
from gangs.models.event_upgrades import EVENTS
from gangs.rules.problems import Impossible
from tests.cast import call, post
from tests.stored_data.steps import renaming

pytestmark = pytest.mark.sqlite


@pytest.fixture
def renamed(dogs):
    return dogs.do(hiring.rename, fighter_id=dogs.fighter("Tusk").id, name="Fang")


def rewrite(event, step):
    Event.objects.filter(id=event.id).update(changes=step(event.changes))


@pytest.fixture
def old(renamed):
    """As recorded by a release in which a fighter's name was their `title`."""
    rewrite(renamed, renaming("gangs.fighter", "name", "title"))
    return renamed


def test_an_unknown_field_stops_undo_and_the_audit(dogs, old):
    with pytest.raises(UnknownName, match=r"gangs\.fighter\.title"):
        undo.undo(call=call(dogs.user), ref=old.ref)
    with pytest.raises(UnknownName, match=r"gangs\.fighter\.title"):
        audit.differences(dogs.gang)
    assert Event.objects.latest("id") == old

    said = io.StringIO()
    with pytest.raises(SystemExit):
        call_command("audit", stdout=said)
    assert "cannot be audited. The history records “gangs.fighter.title”" in said.getvalue()


def test_an_unknown_model_stops_them_too(dogs, renamed):
    rewrite(renamed, lambda changes: [each | {"model": "gangs.ganger"} for each in changes])
    with pytest.raises(UnknownName, match=r"gangs\.ganger"):
        undo.undo(call=call(dogs.user), ref=renamed.ref)
    with pytest.raises(UnknownName, match=r"gangs\.ganger"):
        audit.differences(dogs.gang)


def test_a_step_lets_it_be_undone_and_leaves_it_as_stored(dogs, old, add_step):
    add_step(EVENTS, renaming("gangs.fighter", "title", "name"))
    assert audit.differences(dogs.gang) == []
    reversal = undo.undo(call=call(dogs.user), ref=old.ref)
    assert dogs.fighter("Tusk")
    assert reversal.schema == old.schema + 1
    Event.objects.get(id=old.id).save()
    (change,) = Event.objects.values_list("changes", flat=True).get(id=old.id)
    assert change["after"]["title"] == "Fang"


def test_a_deferred_or_refreshed_event_takes_each_step_once(renamed, add_step):
    add_step(EVENTS, lambda changes: changes * 2)
    event = Event.objects.defer("changes").get(id=renamed.id)
    assert len(event.changes) == 2
    event.refresh_from_db()
    assert len(event.changes) == 2


def test_a_retired_field_is_passed_over(dogs, renamed, monkeypatch):
    monkeypatch.setattr(Fighter, "RETIRED", ("mood",))
    rewrite(renamed, renaming("gangs.fighter", "notes", "mood"))
    undo.undo(call=call(dogs.user), ref=renamed.ref)
    assert dogs.fighter("Tusk")
    assert audit.differences(dogs.gang) == []


def test_an_undo_that_would_change_nothing_is_refused(dogs, old, monkeypatch):
    monkeypatch.setattr(Fighter, "RETIRED", ("title",))
    with pytest.raises(Impossible, match="nothing that it changed is left"):
        undo.undo(call=call(dogs.user), ref=old.ref)
    assert Event.objects.latest("id") == old


def test_a_newer_event_is_said_to_be_so(dogs, renamed, client):
    Event.objects.filter(id=renamed.id).update(schema=99)
    with pytest.raises(TooNew, match="newer Turfbook"):
        audit.differences(dogs.gang)
    client.force_login(dogs.user)
    reply = post(client, reverse("undo", args=[renamed.ref]))
    assert (reply.status_code, "saved by a newer Turfbook" in reply.text) == (503, True)
    assert dogs.fighter("Fang")
