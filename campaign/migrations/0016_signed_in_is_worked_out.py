from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0015_records_outlast_seats")]

    operations = [migrations.RemoveField("seat", "taken")]
