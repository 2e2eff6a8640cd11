"""A record went to the first member among a reign's occupants, and a removal left no trace but his absence."""

from typing import Any

from django.conf import settings
from django.db import migrations
from django.db.models import Q

GUEST = Q(user__username__startswith="seat:")


def name_rulers(apps: Any, schema_editor: Any) -> None:
    occupants, Ruler = apps.get_model("campaign", "Occupant").objects, apps.get_model("campaign", "Ruler")
    occupants.filter(GUEST | Q(seat__taken=True)).update(signed_in=True)
    rulers: dict[tuple[int, int], Any] = {}
    for candidates in (occupants.exclude(GUEST), occupants.filter(GUEST)):
        for seat, reign, user in candidates.order_by("pk").values_list("seat", "reign", "user"):
            rulers.setdefault((seat, reign), Ruler(seat_id=seat, reign=reign, user_id=user))
    Ruler.objects.bulk_create(rulers.values())


def note_removals(apps: Any, schema_editor: Any) -> None:
    """Whoever took a seat joined its club, and every account of a laptop joined its only one."""
    clubs = apps.get_model("club", "Club").objects.all()
    accounts = apps.get_model("auth", "User").objects.exclude(username__startswith="seat:")
    on_a_laptop = not settings.PUBLIC_URL and len(clubs) == 1
    for club in clubs:
        joined = accounts if on_a_laptop else accounts.filter(occupancies__seat__campaign__club=club)
        club.removed.add(*joined.exclude(memberships__club=club))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0014_rulers"), ("club", "0005_removed_members")]

    operations = [
        migrations.RunPython(name_rulers, migrations.RunPython.noop),
        migrations.RunPython(note_removals, migrations.RunPython.noop),
    ]
