"""The club's page, its members' records, and all that is kept about one person."""

import json
from dataclasses import asdict

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header

from armies.systems import SYSTEMS
from campaign.access import taken_part_in
from campaign.models import Campaign
from campaign.presenters.home_page import listed_for
from club import people
from club.accounts import signed_in
from club.forms import alphabetical
from club.models import Contact, Membership
from club.views import for_members
from gazette import honours
from gazette.models import Article


@login_required
def own_club(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    people.clubs_umpired_by(user)
    clubs = people.clubs_of(user)
    return redirect(clubs[0] if len(clubs) == 1 else "home")


def precedence(row: tuple[Membership, honours.Record]) -> tuple[int, int, int, str]:
    member, record = row
    return -record.victories, -record.battles.won, -record.campaigns, alphabetical(member)


@for_members
def club_page(request: HttpRequest, mine: Membership) -> HttpResponse:
    campaigns = list(honours.seen_by(mine.user, mine.club))
    listed, records = listed_for(mine.user, campaigns), honours.records(campaigns)
    rows = [(member, records[member.user]) for member in people.members_known_to(mine.user, mine.club)]
    context = {
        "club": mine.club,
        "mine": mine,
        "running": [each for each in listed if not each.state.ended],
        "over": [each for each in listed if each.state.ended],
        "sign_ups": mine.club.sign_ups.filter(campaign=None),
        "members": sorted(rows, key=precedence),
    }
    return render(request, "gazette/club.html", context)


@for_members
def record(request: HttpRequest, mine: Membership, pk: int) -> HttpResponse:
    records = honours.records(list(honours.seen_by(mine.user, mine.club)))
    member = get_object_or_404(people.members_known_to(mine.user, mine.club), pk=pk)
    context = {"club": mine.club, "mine": mine, "member": member, "record": records[member.user]}
    return render(request, "gazette/record.html", context)


def written(article: Article) -> dict[str, object]:
    key = article.campaign.key
    return {
        "campaign": article.campaign.name,
        **{name: getattr(article, name) for name in ("kind", "turn", "at", "text", "hidden")},
        "photos": [reverse("campaign:photo", args=[key, photo.key]) for photo in article.photos.all()],
    }


@login_required
def own_data(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    campaigns = list(Campaign.objects.filter(taken_part_in(user), rehearsal=False).order_by("pk"))
    own = honours.records(campaigns)[user]
    data = {
        "name": user.username,
        "joined": user.date_joined,
        "last_signed_in": user.last_login,
        "password_resets": list(user.password_resets.values("at", "issuer")),
        "contact": list(
            Contact.objects.filter(user=user).values("email", "confirmed", "subscribed", "language")
        ),
        "clubs": [
            {"name": str(each.club), "role": each.get_role_display()} for each in user.memberships.all()
        ],
        "armies": [SYSTEMS[saved.system].exported(saved.army) for saved in user.armies.all()],
        "scenarios": [json.loads(saved.text) for saved in user.scenarios.all()],
        "campaigns": [{"name": each.name, "url": each.get_absolute_url()} for each in campaigns],
        "kingdoms": [vars(reign) | {"campaign": reign.campaign.name} for reign in own.reigns],
        "articles": [
            written(article)
            for article in user.articles.select_related("campaign").prefetch_related("photos")
        ],
        "questions": list(user.questions.values("question", "answer")),
        "battles": asdict(own.battles),
        "plunder": own.plunder,
        "head_to_head": {rival.username: asdict(score) for rival, score in own.rivals},
    }
    headers = {"Content-Disposition": content_disposition_header(True, "kudurru-account.json") or ""}
    return JsonResponse(data, json_dumps_params={"ensure_ascii": False, "indent": 2}, headers=headers)
