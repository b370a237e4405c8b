from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gangs", "0006_derived_by")]

    operations = [
        migrations.AlterField(
            model_name="advancement",
            name="rank",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AlterField(
            model_name="fighter",
            name="rank",
            field=models.CharField(max_length=40),
        ),
    ]
