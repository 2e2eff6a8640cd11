from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0013_mark_unfought_battles"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            "occupant",
            "signed_in",
            models.BooleanField(default=False, help_text="Not a member whom the umpire has merely named."),
        ),
        migrations.CreateModel(
            "Ruler",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("reign", models.PositiveSmallIntegerField()),
                ("seat", models.ForeignKey("campaign.seat", models.CASCADE, related_name="rulers", db_index=False)),
                ("user", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reigns")),
            ],
            {"constraints": [models.UniqueConstraint(fields=("seat", "reign"), name="one_ruler_per_reign")]},
        ),
    ]
