import json
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from armies.base import Printout
from armies.systems import DEFAULT, SYSTEMS
from armies.unreadable import Unreadable
from kudurru.common.files import UnreadableFile, read_path, read_text


class Command(BaseCommand):
    help = "Read one typed army list, or one on each line. Each alternative takes its first option."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a text file, or - for standard input")
        parser.add_argument(
            "--system", choices=SYSTEMS, default=DEFAULT.name, help="the rules that it is for"
        )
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
                self.report(SYSTEMS[options["system"]].print_out(text_of_one))
            except Unreadable as error:
                self.refuse(error)
                all_read = False
        if not all_read:
            sys.exit(1)

    def report(self, printout: Printout) -> None:
        if self.as_json:
            self.stdout.write(json.dumps(printout.json))
            for warning in printout.warnings:
                self.stderr.write(warning, style_func=str)
        else:
            self.stdout.write("\n".join(printout.lines))

    def refuse(self, error: Exception) -> None:
        if self.as_json:
            self.stdout.write(json.dumps({"error": str(error)}))
        else:
            self.stderr.write(str(error))
