from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0011_copy_scenarios_to_sign_ups")]

    operations = [
        migrations.AddField("battle", "unfought", models.BooleanField(default=False)),
        migrations.CreateModel(
            "Watch",
            [
                ("campaign", models.OneToOneField("campaign.campaign", models.CASCADE, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
            ],
        ),
    ]
