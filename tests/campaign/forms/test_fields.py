from datetime import time

import pytest
from django.core.exceptions import ValidationError

from campaign.forms.fields import MinutesField, TimeOfDayField


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("16h30", (16, 30)),
        (" 16 H 30 ", (16, 30)),
        ("9", (9, 0)),
        ("930", (9, 30)),
        ("4.30pm", (16, 30)),
        ("12am", (0, 0)),
    ],
)
def test_times_of_day_are_read_as_people_type_them(typed, read):
    assert TimeOfDayField().clean(typed) == time(*read)


@pytest.mark.parametrize(
    ("typed", "read"), [("45", 45), ("45,5 min", 45.5), ("45:30", 45.5), ("1h05", 65), ("1 h", 60)]
)
def test_playing_times_are_read_as_people_type_them(typed, read):
    assert MinutesField().clean(typed) == read


@pytest.mark.parametrize("typed", ["-5", "nan", "1e9", "45:99", "soon"])
def test_anything_else_is_no_playing_time(typed):
    with pytest.raises(ValidationError, match="Type the time in minutes"):
        MinutesField().clean(typed)
