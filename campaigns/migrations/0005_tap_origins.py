from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_settled_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="taprecord",
            name="findings",
            field=models.JSONField(
                blank=True, help_text="What an ending told the report.", null=True
            ),
        ),
        migrations.AddField(
            model_name="taprecord",
            name="phone",
            field=models.CharField(blank=True, help_text="The page's random id.", max_length=16),
        ),
        migrations.AddField(
            model_name="taprecord",
            name="serial",
            field=models.PositiveIntegerField(
                default=0, help_text="Its place among that phone's taps."
            ),
        ),
    ]
