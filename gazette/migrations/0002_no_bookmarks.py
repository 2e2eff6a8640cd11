from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("gazette", "0001_articles")]

    operations = [migrations.DeleteModel("Bookmark")]
