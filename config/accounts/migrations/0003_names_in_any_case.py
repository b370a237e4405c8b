from django.db import migrations


class Migration(migrations.Migration):
    """What `iexact` needs, to sign in or to reset a password. The table is Django's own."""

    dependencies = [
        ("accounts", "0002_sign_up_links_and_guests"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.RunSQL(
            f"CREATE INDEX user_by_{column} ON auth_user (UPPER({column}))",
            f"DROP INDEX user_by_{column}",
        )
        for column in ("username", "email")
    ]
