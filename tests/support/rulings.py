"""The pages of a club's rulings."""

POLE_ARMS = {"question": "Do pole arms get a bonus?", "answer": "Yes, against zebras.", "language": "en"}


def address(club, rest=""):
    return f"/club/{club.key}/rulings/{rest}"


def filled(page, **typed):
    """What a browser would send of the page's form."""
    return {field.name: field.value() or "" for field in page.context["form"]} | typed


def send(client, path, **typed):
    return client.post(path, filled(client.get(path), **typed))
