"""A gang's rows and history, to put back quickly in each test that starts from it."""

import copy

from armoury import versions
from gangs.models import Advancement, Entry, Event, Fighter, Gang, Injury, Item


class Recording:
    def __init__(self, gang_id):
        self.gang = Gang.objects.values().get(id=gang_id)
        self.ruleset = versions.ruleset(self.gang["version_id"])
        self.parts = {
            model: list(model.objects.filter(gang=gang_id).values())
            for model in (Fighter, Item, Advancement, Injury)
        }
        self.events = list(Event.objects.filter(entries__gang=gang_id).order_by("id").values())
        self.entries = list(Entry.objects.filter(gang=gang_id).order_by("event_id").values())

    def replay(self, owner):
        """Users and events get new numbers in each test, so those are filled in afresh."""
        versions.store(self.ruleset, self.gang["version_id"])
        Gang.objects.create(**self.gang | {"owner_id": owner.pk})
        for model, rows in self.parts.items():
            model.objects.bulk_create(model(**row) for row in rows)
        events = [Event(**row | {"id": None, "actor_id": owner.pk}) for row in self.events]
        for event in events:
            event.changes = copy.deepcopy(event.changes)
            for change in event.changes:
                for row in (change["before"], change["after"]):
                    if row and "owner_id" in row:
                        row["owner_id"] = owner.pk
        Event.objects.bulk_create(events)
        Entry.objects.bulk_create(
            Entry(**row | {"id": None, "event_id": event.id})
            for row, event in zip(self.entries, events, strict=True)
        )
