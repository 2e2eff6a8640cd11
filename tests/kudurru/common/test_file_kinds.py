"""A sound file given to the wrong page is sent to the right one."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from club.people import clubs_umpired_by
from tests.support.frozen import ARCHIVES

FILES = {
    "club-2/downloaded-backup.zip": "This is a backup of a whole installation.",
    "club-2/bundle.zip": "This is one campaign, with its accounts and photos.",
    "archive-1.json": "This is the archive of one campaign.",
    "record-adlg.json": "This is the record of a day played on paper.",
    "scenario-provinces.json": "This is a scenario.",
    "rulings-1.json": "This is a file of rulings.",
}
CAMPAIGNS = {"club-2/bundle.zip", "archive-1.json", "record-adlg.json"}


def test_each_page_says_where_the_others_files_go(client, umpire):
    client.force_login(umpire)
    pages = {
        "/campaigns/upload/": CAMPAIGNS,
        reverse("scenarios:upload"): {"scenario-provinces.json"},
        reverse("rulings:import", args=[clubs_umpired_by(umpire)[0].key]): {"rulings-1.json"},
    }
    for page, own in pages.items():
        for name in FILES.keys() - own:
            with (ARCHIVES / name).open("rb") as file:
                assert FILES[name] in client.post(page, {"file": file}).text, (page, name)


@pytest.mark.django_db
@pytest.mark.parametrize("name", sorted(FILES.keys() - CAMPAIGNS))
def test_the_import_command_does_too(name):
    with pytest.raises(CommandError, match=FILES[name]):
        call_command("import", str(ARCHIVES / name), stdout=StringIO())
