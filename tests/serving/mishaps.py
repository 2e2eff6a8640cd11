"""Restore two backups in turn, with a mishap one step later each time: mishaps kill|full BACKUP BACKUP

For each try, it prints what the command said, and what the installation held once it had started again.
"""

import itertools
import json
import os
import resource
import signal
import sys
import traceback
from io import StringIO

import django

MISHAPS = {
    "kill": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "full": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
}


def is_a_step(event, arguments):
    return (
        event in ("os.rename", "sqlite3.connect")
        or (event == "os.remove" and str(arguments[0]).endswith((".jpg", ".zip")))
        or (event == "subprocess.Popen" and arguments[0].endswith("psql"))
    )


def in_a_process(work, *arguments):
    """Forked, which spares it the time that Django takes to load. None if it was killed."""
    from django.conf import settings

    from kudurru.hosting import data_folder

    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            settings.SECRET_KEY = data_folder.secret_key(settings.DATA_DIR)
            os.write(writing, json.dumps(work(*arguments)).encode())
        except BaseException:
            os.write(writing, json.dumps(traceback.format_exc()).encode())
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return json.loads(answer or "null")


def restore(backup, mishap, step):
    from django.core.management import CommandError, call_command

    steps = itertools.count()
    sys.addaudithook(lambda *event: is_a_step(*event) and next(steps) == step and mishap())
    try:
        call_command("restore", backup, stdout=StringIO())
    except CommandError as refusal:
        return str(refusal)
    return "restored" if next(steps) > step else "restored in peace"


def start():
    from django.conf import settings

    from campaign.models import Campaign
    from kudurru.hosting import backups, photo_files, upgrades

    alone = backups.sweep()
    upgrades.upgrade()
    photo_files.mend(backups.folder(), alone=alone)
    return {
        "keys": sorted({settings.SECRET_KEY, (settings.DATA_DIR / "secret-key").read_text()}),
        "campaigns": sorted(Campaign.objects.values_list("key", flat=True)),
        "photos": sorted(path.name for path in photo_files.folder().iterdir()),
        "drafts": [path.name for path in settings.DATA_DIR.rglob("*.draft")],
    }


def main(mishap, wanted, present):
    """The installation is as in the second backup."""
    from kudurru.management.commands import restore as _loaded_once  # noqa: F401

    before = in_a_process(start)
    for step in range(200):
        said = in_a_process(restore, wanted, MISHAPS[mishap], step)
        after = in_a_process(start)
        print(json.dumps({"said": said, "before": before, "after": after}))
        if said == "restored in peace":
            break
        if after != before:
            wanted, present, before = present, wanted, after


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "kudurru.settings"
    django.setup()
    main(*sys.argv[1:])
