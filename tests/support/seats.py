"""Seats, and who plays from them."""

from campaign.models import Campaign


def seat(played, number=1):
    return played.campaign.seats.get(number=number)


def plays(client, played):
    return client.get(played.url("play/")).status_code == 200


def plays_as(client):
    page = client.get(f"{Campaign.objects.get().get_absolute_url()}play/")
    return page.context["viewer"].kingdom.name if page.status_code == 200 else None
