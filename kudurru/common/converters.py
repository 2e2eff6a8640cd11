from django.urls.converters import IntConverter


class Number(IntConverter):
    """Short enough for any database's integers."""

    regex = "[0-9]{1,9}"
