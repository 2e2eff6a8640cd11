import json
import sys
from argparse import ArgumentParser
from typing import Any

from campaign.formats.records import reader
from campaign.management.output import StoringCommand
from campaign.models import Campaign
from kudurru.common import files


class Command(StoringCommand):
    help = "Play each record, and store its campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("files", nargs="+", metavar="FILE")

    def handle(self, *args: str, **options: Any) -> None:
        umpires, failed = self.umpires(options["umpire"]), False
        for path in options["files"]:
            try:
                campaign = play(path)
            except reader.BadRecord as bad:
                failed = True
                if options["json"]:
                    self.stdout.write(json.dumps({"error": bad.error, "turn": bad.turn, "part": bad.part}))
                else:
                    self.stderr.write(f"{path}: {bad}")
            else:
                campaign.umpires.add(*umpires)
                self.print_result(campaign, options["json"])
        if failed:
            sys.exit(1)


def play(path: str) -> Campaign:
    try:
        return reader.store(reader.read(files.parse_json(files.read_path(path))))
    except files.UnreadableFile as error:
        raise reader.BadRecord(str(error)) from error
