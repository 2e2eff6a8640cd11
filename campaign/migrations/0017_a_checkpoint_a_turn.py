from django.db import migrations, models


class Migration(migrations.Migration):
    """Checkpoints are worked out from the journal, which every upgrade does once it has migrated."""

    dependencies = [("campaign", "0016_signed_in_is_worked_out")]

    operations = [
        migrations.DeleteModel("Checkpoint"),
        migrations.CreateModel(
            "Checkpoint",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("turn", models.PositiveSmallIntegerField()),
                ("entry", models.PositiveIntegerField(help_text="The turn's last.")),
                ("position", models.BinaryField(help_text="Compressed.")),
                ("campaign", models.ForeignKey("campaign.campaign", models.CASCADE, related_name="checkpoints", db_index=False)),
            ],
            {"constraints": [models.UniqueConstraint(fields=("campaign", "turn"), name="one_checkpoint_per_turn")]},
        ),
    ]
