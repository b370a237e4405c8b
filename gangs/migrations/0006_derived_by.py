from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gangs", "0005_corrections_and_consent")]

    operations = [
        migrations.AddField(
            model_name="gang",
            name="derived_by",
            field=models.TextField(blank=True, help_text="The release that worked these out."),
        ),
    ]
