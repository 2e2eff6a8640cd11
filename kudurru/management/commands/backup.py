from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from kudurru.hosting import backup_files, backups, data_folder, database, upgrades


class Command(BaseCommand):
    help = "Copy the database and its key into one file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "to", nargs="?", type=Path, metavar="FILE_OR_FOLDER", help="default: with the other backups"
        )

    def handle(self, *args: str, **options: Any) -> None:
        with data_folder.using(settings.DATA_DIR):
            upgrades.refuse_a_lost_database()
            if database.is_empty():
                raise CommandError(
                    _("There is no database in %(folder)s yet.") % {"folder": settings.DATA_DIR}
                )
            to = options["to"] and options["to"].expanduser()
            try:
                path = write_to(to) if to else backups.keep("by-hand")
            except backups.TROUBLES as error:
                if database.is_damage(error):
                    raise
                values = {"path": to or backups.folder(), "cause": backups.cause_of(error).rstrip(".")}
                raise CommandError(_("Cannot write %(path)s: %(cause)s.") % values) from error
        self.stdout.write(str(path))


def write_to(path: Path) -> Path:
    if path.is_dir():
        path /= backups.new_name("by-hand")
    if path.exists():
        raise CommandError(_("%(path)s exists already. Choose another name.") % {"path": path})
    backup_files.write(path)
    return path
