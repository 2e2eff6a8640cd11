#!/usr/bin/env python3
"""Run Kudurru from a checkout: `python3 run.py [ARGS]`, or `python3 run.py test`."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from kudurru.common.terminal import gettext as _
from kudurru.common.terminal import survive_any_console

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check")


def succeeds(*command: object) -> bool:
    """Standard input and output are kept for the command that the user asked for."""
    return subprocess.call([str(part) for part in command], stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def make_venv() -> None:
    """Also mends one that was cut short, or whose Python has since been removed."""
    # On Windows, one in which nothing could be installed may be a 32-bit Python's.
    if (
        PYTHON.exists()
        and any(PYTHON.parent.glob("pip*"))
        and (os.name != "nt" or any(VENV.glob("*.installed")))
    ):
        return
    afresh = [] if PYTHON.exists() else ["--clear"]
    if not succeeds(sys.executable, "-m", "venv", *afresh, VENV):
        sys.exit(
            _(
                "Could not make .venv. Check that you may write in this folder. On Debian or Ubuntu, install python3-venv first."
            )
        )


def has_some_version_of_each(pins: Path) -> bool:
    wanted = (re.sub(r"==[^\s;]+", "", line, count=1) for line in pins.read_text().splitlines())
    return succeeds(*PIP_INSTALL, "--no-index", "--no-deps", "--dry-run", *filter(None, wanted))


def install(group: str) -> None:
    pins, installed = ROOT / "requirements" / f"{group}.txt", VENV / f"{group}.installed"
    if installed.exists() and installed.read_bytes() == pins.read_bytes():
        return
    print(_("Installing what Kudurru needs. Only this step uses the internet."), file=sys.stderr)
    # The tests' libraries include the server's.
    usable = installed.exists() or (VENV / "test.installed").exists()
    patience = ["--retries=0", "--timeout=5"] if usable else []
    if succeeds(*PIP_INSTALL, *patience, "-r", pins):
        installed.write_bytes(pins.read_bytes())
    elif usable and has_some_version_of_each(pins):
        print(_("Could not update the libraries; going on with those already here."), file=sys.stderr)
    elif succeeds(*PIP_INSTALL, "--retries=0", "--dry-run", "--ignore-installed", "--no-deps", "pip"):
        sys.exit(
            _(
                "The internet answers, but a library could not be installed: see above. Check that the disk has room, or try another version of Python, such as 3.13."
            )
        )
    elif usable:
        sys.exit(
            _("This update needs new libraries. Start it once with the internet. Your data is untouched.")
        )
    else:
        sys.exit(_("Could not install the libraries. The first run needs the internet."))


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file must run on whatever Python there is.
        sys.exit(_("Kudurru needs Python 3.11 or later."))
    survive_any_console()
    if os.name == "nt" and sys.maxsize < 2**32:
        sys.exit(_("Kudurru needs a 64-bit Python. This one is 32-bit."))
    testing = arguments[:1] == ["test"]
    make_venv()
    install("test" if testing else "run")
    # -P keeps the user's folder off the import path: one of his files could be called random.py.
    command = [str(PYTHON), "-P", "-m", *(["tests", *arguments[1:]] if testing else ["kudurru", *arguments])]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if testing:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that signals reach the server itself.
    signal.signal(
        signal.SIGINT, lambda *caught: None
    )  # Ctrl+C reaches the server too, which is left to finish.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
