"""Running a management command in this process."""

import io

from django.core.management import call_command


def run(*arguments):
    out, status = io.StringIO(), 0
    try:
        call_command(*map(str, arguments), stdout=out)
    except SystemExit as stop:
        status = stop.code
    return status, out.getvalue()
