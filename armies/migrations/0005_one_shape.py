from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("armies", "0004_lists_become_contents")]

    operations = [
        migrations.RemoveField("savedarmy", "reference"),
        migrations.RemoveField("savedarmy", "general"),
        migrations.RemoveField("savedarmy", "bases"),
        migrations.AlterField("savedarmy", "system", models.CharField(max_length=10)),
        migrations.AlterField("savedarmy", "contents", models.JSONField(help_text="The army’s other fields.")),
    ]
