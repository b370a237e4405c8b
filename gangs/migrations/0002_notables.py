from collections import Counter
from typing import Any

from django.db import migrations, models

FORMER = ("dead", "retired", "sold")


def list_notables(apps: Any, schema_editor: Any) -> None:
    def rows(model: str, gang: Any) -> Any:
        return apps.get_model("gangs", model).objects.filter(gang=gang)

    for gang in apps.get_model("gangs", "Gang").objects.iterator():
        added: Counter[str] = Counter()
        for item in rows("Item", gang).select_related("weapon"):
            added[(item.weapon or item).fighter_id] += item.value
        for advancement in rows("Advancement", gang):
            added[advancement.fighter_id] += advancement.value
        scars = Counter(rows("Injury", gang).values_list("fighter_id", flat=True))
        everyone = [
            {
                "id": fighter.id,
                "name": fighter.name,
                "status": fighter.status,
                "captor_id": fighter.captor_id or "",
                "kills": fighter.kills,
                "scars": scars[fighter.id],
                "cost": fighter.value + added[fighter.id],
            }
            for fighter in rows("Fighter", gang).order_by("position", "id")
        ]
        serving = [each for each in everyone if each["status"] not in FORMER]
        kept = {each["id"] for each in everyone if each["status"] == "captured"}
        for figure, among in (("kills", everyone), ("scars", everyone), ("cost", serving)):
            most = max((each[figure] for each in among), default=0)
            kept |= {each["id"] for each in among if 0 < each[figure] == most}
        gang.notables = [each for each in everyone if each["id"] in kept]
        gang.save(update_fields=["notables"])


class Migration(migrations.Migration):
    dependencies = [("gangs", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="gang", name="notables", field=models.JSONField(default=list)
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign_id", "kind", "-id"], name="event_by_kind"),
        ),
        migrations.RunPython(list_notables, migrations.RunPython.noop),
    ]
