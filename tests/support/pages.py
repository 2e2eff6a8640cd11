"""A campaign's pages as their reader sees them."""

from django.utils.html import strip_tags


def read(played, page, who=None):
    return " ".join(strip_tags(played.client(who).get(played.url(page)).text).split())


def play_page(played, number):
    return " ".join(strip_tags(played.client(number).get(played.url("play/")).text).split())
