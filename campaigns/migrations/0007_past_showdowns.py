from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_showdowns(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A battle changed its campaign's row only to crown an Overlord."""
    events = apps.get_model("gangs", "Event").objects.filter(kind="battle", undone_by=None)
    crowning = events.filter(changes__icontains="overlord_name").values_list("changes", flat=True)
    for changes in crowning.iterator():
        touched = {change["model"]: change["id"] for change in changes}
        if "campaigns.campaign" in touched:
            battles = apps.get_model("campaigns", "Battle").objects
            battles.filter(id=touched["campaigns.battle"]).update(showdown=True)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_corrections")]

    operations = [migrations.RunPython(mark_showdowns, migrations.RunPython.noop)]
