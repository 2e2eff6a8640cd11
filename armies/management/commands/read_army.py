import json
import sys
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armies import army as rosters
from armies.adlg.units import UNKNOWN, parts
from armies.adlg.wording import questions, written
from armies.army import SYSTEMS
from armies.dba.notation.reader import read
from armies.dba.notation.reading import Reading, Unreadable, quote
from armies.rosters.workshop import READERS
from kudurru.common.files import UnreadableFile, read_path, read_text


class Command(BaseCommand):
    help = "Read one typed army list, or one on each line. Each alternative takes its first option."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a text file, or - for standard input")
        parser.add_argument("--system", choices=SYSTEMS, default="dba", help="the rules that it is for")
        parser.add_argument(
            "--each-line", action="store_true", help="read a list on each line that is not blank"
        )
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each list")

    def handle(self, *args: Any, **options: Any) -> None:
        self.as_json = options["json"]
        try:
            text = read_text(sys.stdin.buffer) if options["file"] == "-" else read_path(options["file"])
        except UnreadableFile as error:
            self.refuse(error)
            sys.exit(1)
        lines = [line for line in text.split("\n") if line.strip()] if options["each_line"] else []
        all_read = True
        for text_of_one in lines or [text]:
            try:
                if options["system"] == "dba":
                    self.report(read(text_of_one))
                else:
                    self.report_roster(READERS[options["system"]](text_of_one))
            except Unreadable as error:
                self.refuse(error)
                all_read = False
        if not all_read:
            sys.exit(1)

    def report(self, reading: Reading) -> None:
        army = reading.first_choices()
        if self.as_json:
            fields = {"total": army.total, "general": army.general, "bases": army.bases}
            self.stdout.write(json.dumps(fields | {"choices": reading.choices}))
            for remark in reading.remarks:
                self.stderr.write(remark, style_func=str)
            return
        total = ngettext("%(count)d base", "%(count)d bases", army.total) % {"count": army.total}
        self.stdout.write(f"{army} = {total}")
        if not army.general:
            self.stdout.write("  " + _("No general is marked."))
        for entry in reading.entries:
            if entry.offers_a_choice:
                self.stdout.write(
                    "  " + _("“%(text)s” offers a choice: the first was taken.") % {"text": quote(entry.text)}
                )
        for remark in reading.remarks:
            self.stdout.write("  " + remark)

    def report_roster(self, reading: rosters.Reading) -> None:
        roster = reading.roster
        notes = reading.remarks + questions(roster)
        if self.as_json:
            corps = [_corps_fields(roster.system, each) for each in roster.corps]
            fields = {"total": roster.total, "corps": corps, "fortified_camp": roster.fortified_camp}
            self.stdout.write(json.dumps(fields | {"name": roster.name, "remarks": notes}))
            return
        self.stdout.write(written(roster))
        self.stdout.write(
            ngettext("%(count)d unit", "%(count)d units", roster.total) % {"count": roster.total}
        )
        for note in notes:
            self.stdout.write("  " + note)

    def refuse(self, error: Exception) -> None:
        if self.as_json:
            self.stdout.write(json.dumps({"error": str(error)}))
        else:
            self.stderr.write(str(error))


def _corps_fields(system: str, corps: rosters.Corps) -> dict[str, Any]:
    units = [asdict(unit) for unit in corps.units]
    if system == "other":
        return {"units": units}
    for unit in units:
        type_, quality, options = parts(unit["code"])
        unit |= {"type": None if type_ == UNKNOWN else type_, "quality": quality, "options": options}
    general = asdict(corps.general)
    return {"general": general.pop("rating"), **general, "units": units}
