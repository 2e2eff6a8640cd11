from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("club", "0004_resets_by_mail"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.AddField(
            "club", "removed", models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="former_clubs")
        ),
    ]
