from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaign', '0009_checkpoints'),
    ]

    operations = [
        migrations.AddField(
            model_name='signup',
            name='scenario',
            field=models.TextField(blank=True, help_text="A saved scenario's file as people found it, whatever becomes of that one."),
        ),
    ]
