import io
import json

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.django_db


def test_show_tells_a_script_that_there_is_no_such_campaign():
    out = io.StringIO()
    with pytest.raises(CommandError):
        call_command("show", "nothing", "--json", stdout=out)
    assert "No campaign has that ID" in json.loads(out.getvalue())["error"]
