from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0017_a_checkpoint_a_turn")]

    operations = [
        migrations.AddField(
            "scoresheet",
            "versions",
            models.JSONField(default=list, help_text="The campaign's, that its latest taps made."),
        ),
    ]
