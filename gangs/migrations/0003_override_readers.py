from typing import Any

from django.db import migrations


def add_readers(apps: Any, schema_editor: Any) -> None:
    events = apps.get_model("gangs", "Event").objects.values("shared", "campaign_id")
    for gang in apps.get_model("gangs", "Gang").objects.iterator():
        if gang.overrides:
            gang.overrides = [each | events.get(ref=each["ref"]) for each in gang.overrides]
            gang.save(update_fields=["overrides"])


class Migration(migrations.Migration):
    dependencies = [("gangs", "0002_notables")]

    operations = [migrations.RunPython(add_readers, migrations.RunPython.noop)]
