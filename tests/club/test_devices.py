"""Phones go round a club at random. Whatever happens:

- a device plays only the kingdom whose card it, or its member, has opened;
- a device that a reissue put out plays nothing until it shows a card or a password;
- no battle leaves a member's record, and a guest's armies and battles pass to none without a yes;
- a kingdom that some device plays is “signed in”, and one that no login holds is not;
- a removed member stays out.
"""

from random import Random

import pytest
from django.contrib.auth.models import User
from django.test import Client

from campaign.access import Viewer
from campaign.models import Ruler
from club import people
from clubhouse import honours, roles
from tests.support.armies import saved_army
from tests.support.games import StoredGame
from tests.support.members import answer, kingdom_of, member
from tests.support.people import sign_in


class Room:
    def __init__(self, umpire, luck):
        self.luck, self.played = luck, StoredGame(umpire, 3)
        self.desk, self.club = self.played.client(), self.played.campaign.club
        self.members = [member(self.club, name) for name in ("Anne", "Ben", "Cyd")]
        self.phones = [Client() for _ in range(4)]
        self.plays, self.out, self.removed = {}, set(), set()  # By login's number, its kingdom.
        self.said_yes = set()

    def login(self, phone):
        return int(phone.session.get("_auth_user_id", 0))

    def seat(self):
        return self.played.campaign.seats.get(number=self.luck.randint(1, 3))

    def open_card(self, phone):
        seat, button = self.seat(), self.luck.choice(["", "mine", "borrowed"])
        phone.get(seat.link)
        before = self.login(phone)
        if phone.post("/join/seat/", {button: ""}).url == self.played.url("play/"):
            self.plays[self.login(phone)] = seat.number
            self.said_yes |= {before} if button == "mine" else set()
            self.out.discard(phone)
        elif self.login(phone) != before:
            self.out.discard(phone)
        guests = User.objects.filter(pk=self.login(phone), username__startswith=people.RESERVED)
        if guest := guests.exclude(armies__name="Huns").first():
            saved_army(guest, "Huns", "LH", [])

    def sign_in(self, phone):
        user, word = self.luck.choice(self.members), self.luck.choice(["yes", "no", None])
        sign_in(phone, user.username)
        self.out.discard(phone)
        guest = phone.session.get("guest", [None])[0]
        if word:
            answer(phone, word)
        if word == "yes":
            self.said_yes.add(user.pk)
            if guest in self.plays:
                self.plays[user.pk] = self.plays.pop(guest)

    def sign_out(self, phone):
        phone.post("/logout/")
        self.out.discard(phone)

    def oust(self, seat):
        self.plays = {login: number for login, number in self.plays.items() if number != seat.number}

    def reissue(self, _phone):
        seat = self.seat()
        ruler = seat.member(seat.reign)
        idle = ruler.pk if ruler and ruler.pk not in self.plays else None
        for phone in self.phones:
            login = self.login(phone)
            if login in [user.pk for user in self.members] and (
                login == idle or self.plays.get(login) == seat.number
            ):
                self.out.add(phone)
        self.played.post(self.desk, f"seats/{seat.number}/", {"issues": seat.issues})
        self.oust(seat)

    def hand_over(self, _phone):
        seat = self.seat()
        name = f"Substitute {self.played.campaign.head}"
        assert (
            self.played.post(self.desk, f"umpire/substitute/{seat.number}/", {"name": name}).status_code
            == 302
        )
        self.oust(seat)

    def play_a_turn(self, _phone):
        turn = self.played.state.turn.number
        self.played.play_until(lambda state: state.turn.number > turn or state.ended, self.luck.random())

    def remove(self, _phone):
        user = self.luck.choice(self.members)
        for membership in user.memberships.all():
            roles.remove(membership)
        self.removed.add(user)

    def gains(self):
        records = honours.records([self.played.reload().campaign])
        return {user.pk: (records[user].battles.fought, user.armies.count()) for user in self.members}

    def step(self):
        moves = {self.open_card: 8, self.sign_in: 5, self.sign_out: 2, self.reissue: 2, self.hand_over: 1}
        moves |= {self.play_a_turn: 2 * (self.played.state.turn.number < 4), self.remove: 0.5}
        [move] = self.luck.choices(list(moves), list(moves.values()))
        before, self.said_yes = self.gains(), set()
        move(self.luck.choice(self.phones))
        for login, (battles, armies) in self.gains().items():
            assert battles >= before[login][0]
            if login not in self.said_yes and move != self.play_a_turn:
                assert (battles, armies) == before[login]
        playing = [kingdom_of(phone, self.played) for phone in self.phones]
        assert playing == [
            None if phone in self.out else self.plays.get(self.login(phone)) for phone in self.phones
        ]
        assert set(playing) - {None} <= Viewer(self.played.campaign).signed_in <= set(self.plays.values())
        assert not self.club.memberships.filter(user__in=self.removed).exists()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.sqlite_is_enough) for n in (1, 2))])
def test_what_always_holds(umpire, seed):
    room = Room(umpire, Random(seed))
    for _ in range(50):
        room.step()
    assert Ruler.objects.exists()
