"""Who sits where, and who umpires."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaign.access import Viewer, members_known_to
from campaign.models import Seat
from club import people
from club.forms import account_named
from club.models import Role


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Your seat code"),
        max_length=40,
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "autocapitalize": "characters",
                "spellcheck": "false",
                "placeholder": "ABCD-2345",
            }
        ),
    )


class SecondUmpireForm(forms.Form):
    player = forms.TypedChoiceField(label=_("A player"), coerce=int, required=False)
    account = forms.CharField(label=_("Or the name of an umpire’s account"), required=False, max_length=150)

    def __init__(self, viewer: Viewer, *args: Any) -> None:
        super().__init__(*args)
        self.viewer = viewer
        players = self.fields["player"]
        assert isinstance(players, forms.ChoiceField)
        players.choices = [
            ("", "—"),
            *((number, player.name) for number, player in viewer.state.players.items()),
        ]

    def clean(self) -> None:
        self.user = account_named(self.cleaned_data.get("account", ""))
        me = self.viewer.user
        assert me
        # Within the club, so that nobody learns here who has an account in another.
        clubs = [self.viewer.campaign.club] if self.viewer.campaign.club else people.clubs_umpired_by(me)
        known = self.user and any(club in clubs for club in people.clubs_umpired_by(self.user))
        if not (known or self.cleaned_data.get("player")):
            raise forms.ValidationError(_("Choose a player, or type the name of one of the club’s umpires."))

    def save(self) -> None:
        campaign = self.viewer.campaign
        if number := self.cleaned_data["player"]:
            campaign.seats.filter(number=number).update(umpiring=True)
        elif self.user and self.viewer.user:
            if self.viewer.user.is_staff:
                campaign.umpires.add(self.viewer.user)  # First, if the campaign had none.
            campaign.umpires.add(self.user)


class TieForm(forms.Form):
    """Says which member each of a kingdom's rulers was. He also gets the seat, unless he plays another."""

    def __init__(self, viewer: Viewer, seat: Seat, *args: Any) -> None:
        super().__init__(*args)
        self.seat, player, club = seat, viewer.state.players[seat.number], viewer.campaign.club
        if not (club and viewer.user and club in people.clubs_of(viewer.user, Role.UMPIRE)):
            return
        known = members_known_to(viewer.user, club).values("user")
        for reign, name in enumerate(player.rulers):
            member = seat.member(reign)
            members = User.objects.filter(Q(pk__in=known) | Q(pk=member and member.pk))
            self.fields[f"reign-{reign}"] = forms.ModelChoiceField(
                members.order_by("username"),
                label=name,
                required=False,
                empty_label=_("A guest"),
                initial=member,
                show_hidden_initial=True,  # A page left open must not undo what has happened since.
            )

    @transaction.atomic
    def save(self) -> None:
        seat = self.seat
        seat.campaign.touch()
        for reign, (name, member) in enumerate(self.cleaned_data.items()):
            if member == (former := seat.member(reign)) or name not in self.changed_data:
                continue
            seat.rulers.filter(reign=reign).delete()
            seat.occupants.filter(user=former, reign=reign).delete()
            if (
                member
                and reign == seat.reign
                and Viewer(seat.campaign, member).player not in (None, seat.number)
            ):
                seat.claim(member, reign)
            elif member:
                seat.admit(member, reign, signed_in=False)
