from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from kudurru.hosting import backups, data_folder, environment, photo_files, restoring


class Command(BaseCommand):
    help = "Put a backup in the database's place, with its key. Without a file, list the backups."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE")

    def handle(self, *args: str, **options: Any) -> None:
        if options["file"]:
            self.restore(options["file"])
        elif found := backups.listed():
            self.stdout.write(_("Run restore again with one of these files. The newest is last."))
            self.stdout.write("\n".join(map(str, found)))
        else:
            self.stdout.write(_("There is no backup in %(folder)s.") % {"folder": backups.folder()})

    def restore(self, named: Path) -> None:
        path = next(filter(Path.exists, (named.expanduser(), backups.folder() / named)), None)
        if path is None:
            raise CommandError(_("There is no file called %(path)s.") % {"path": named})
        try:
            restored = restoring.restore(path)
        except data_folder.InUse as error:
            raise CommandError(_("Kudurru is running. Stop it first. Nothing was changed.")) from error
        self.stdout.write(_("Restored %(path)s.") % {"path": path})
        if restored.replaced:
            self.stdout.write(_("What it replaced is kept in %(path)s.") % {"path": restored.replaced})
        if restored.missing_photos:
            message = _(
                "Photos not found: %(count)d. Put the folder %(folder)s beside the backup, and restore it again."
            )
            self.stderr.write(message % {"count": restored.missing_photos, "folder": photo_files.COPIES})
        if environment.read("KUDURRU_SECRET_KEY") not in ("", restored.key):
            self.stderr.write(
                _(
                    "Unset KUDURRU_SECRET_KEY, or set it to the backup’s secret-key file. Otherwise its seat cards will not work."
                )
            )
