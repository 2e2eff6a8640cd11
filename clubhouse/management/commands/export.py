from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from campaign.formats import archives
from campaign.management.output import find_campaign
from campaign.models import Campaign
from clubhouse import bundles
from kudurru.hosting import data_folder


class Command(BaseCommand):
    help = "Write a campaign's archive to standard output, or to a zip with its accounts and photos."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign")
        parser.add_argument("--bundle", type=Path, metavar="FILE", help="the zip to write")

    def handle(self, *args: str, **options: Any) -> None:
        campaign = find_campaign(options["campaign"])
        if options["bundle"]:
            self.write_bundle(campaign, Path(options["bundle"]).expanduser())
        else:
            self.stdout.write(archives.export(campaign))

    def write_bundle(self, campaign: Campaign, path: Path) -> None:
        if path.exists():
            raise CommandError(_("%(path)s exists already. Choose another name.") % {"path": path})
        try:
            with data_folder.replacing(path) as draft, draft.open("wb") as file:
                lost = bundles.write(campaign, file)
        except OSError as error:
            details = {"path": path, "cause": error.strerror}
            raise CommandError(_("Cannot write %(path)s: %(cause)s.") % details) from error
        if lost:
            self.stderr.write(_("Photos left out because their files are lost: %(count)d.") % {"count": lost})
        self.stdout.write(str(path))
