"""A gang's rows and history, to copy quickly for each test that starts from it."""

import re

from armoury import versions
from gangs.models import Advancement, Entry, Event, Fighter, Gang, Injury, Item, new_id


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
        self.ids = [gang_id, *(row["id"] for rows in self.parts.values() for row in rows)]
        self.ids += [row[field] for row in self.events for field in ("ref", "token")]
        self.particulars = re.compile("|".join(map(re.escape, [*self.ids, self.gang["name"]])))

    def replay(self, owner, name):
        """Returns the id of a copy that has this owner, this name and ids of its own."""
        words = {old: new_id() for old in self.ids} | {self.gang["name"]: name}
        fields = {"owner_id": owner.pk, "actor_id": owner.pk, "actor_name": owner.username}

        def copied(value):
            if isinstance(value, str):
                return self.particulars.sub(lambda found: words[found[0]], value)
            if isinstance(value, dict):
                return {copied(key): fields.get(key) or copied(each) for key, each in value.items()}
            return [copied(each) for each in value] if isinstance(value, list) else value

        versions.store(self.ruleset, self.gang["version_id"])
        gang = Gang.objects.create(**copied(self.gang))
        for model, rows in self.parts.items():
            model.objects.bulk_create(model(**row) for row in copied(rows))
        events = Event.objects.bulk_create(
            Event(**row | {"id": None}) for row in copied(self.events)
        )
        Entry.objects.bulk_create(
            Entry(**row | {"id": None, "event_id": event.id})
            for row, event in zip(copied(self.entries), events, strict=True)
        )
        return gang.id
