import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from club.forms import AccountForm, account_named, change_password
from club.models import Guess

LISTED = 20


class Command(BaseCommand):
    help = "Give an account a new password, typed or read from standard input, and sign its devices out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", metavar="NAME", help="not needed when there is one umpire")

    def handle(self, *args: str, **options: Any) -> None:
        user = find(options["name"])
        if not (password := ask_password(user)):
            raise CommandError(_("No password was given. Nothing was changed."))
        try:
            AccountForm.base_fields["password"].clean(password)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        with transaction.atomic():
            change_password(user, password)
            user.password_resets.create()
        Guess.objects.all().delete()  # He has probably used up his tries.
        self.stdout.write(_("%(name)s can now sign in with the new password.") % {"name": user.username})


def find(name: str | None) -> User:
    umpires = list(User.objects.filter(is_staff=True).order_by("pk")[:LISTED])
    if name and (user := account_named(name)):
        return user
    if not umpires:
        raise CommandError(_("There is no umpire yet. Start Kudurru, and it will say how to make the first."))
    if name or len(umpires) > 1:
        raise CommandError(
            _("Give the name of one of these umpires: %(names)s") % {"names": ", ".join(map(str, umpires))}
        )
    return umpires[0]


def ask_password(user: User) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    try:
        password = getpass(_("New password for %(name)s (it will not show):") % {"name": user.username} + " ")
        if password == getpass(_("Type it again:") + " "):
            return password
    except EOFError:
        pass
    raise CommandError(_("The two passwords differ. Nothing was changed."))
