from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("club", "0003_contacts")]

    operations = [migrations.AddField("passwordreset", "by_mail", models.BooleanField(default=False))]
