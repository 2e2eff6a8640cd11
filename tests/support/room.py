"""Bots that play a campaign over HTTP, each from his own browser. They read the position from the database."""

import re
import secrets
import time
from dataclasses import asdict, dataclass
from random import Random

from campaign.bots.player import answer
from campaign.models import Campaign
from campaign.rules import actions as a
from campaign.rules import game
from tests.support.installation import Browser

HTMX = {"HX-Request": "true"}


@dataclass
class Move:
    browser: Browser
    form: dict
    kind: str
    version: int  # The campaign's, once it is made.
    sent_at: float = 0
    seconds: float = 0


class Room:
    def __init__(self, installation, server, stored, umpire=None, seed=1):
        self.installation, self.key, self.luck = installation, stored["key"], Random(seed)
        self.umpire = Browser(server, cookies=umpire.cookies) if umpire else Browser(server).sign_in()
        self.phones = {seat: Browser(server).sit_down(link) for seat, link in enumerate(stored["links"], 1)}
        self.acknowledged = []

    def url(self, page="play/"):
        return f"/c/{self.key}/{page}"

    def turn_to(self, server):
        for browser in (self.umpire, *self.phones.values()):
            browser.turn_to(server)

    def campaign(self):
        query = f"SELECT position, rewinds, version FROM campaign_campaign WHERE key = '{self.key}'"
        [(position, rewinds, version)] = self.installation.sql(query)
        return Campaign(position=position, rewinds=rewinds, version=version)

    def next_move(self):
        campaign = self.campaign()
        prompt = next(prompt for prompt in game.prompts(campaign.state) if prompt.awaited)
        action = answer(campaign.state, prompt, self.luck)
        form = {"prompt": campaign.key_of(prompt), "token": secrets.token_hex(8), **as_typed(action)}
        browser = self.phones[prompt.players[0]] if prompt.players else self.umpire
        return Move(browser, form, action.kind, campaign.version + 1)

    def send(self, move):
        move.sent_at = time.perf_counter()
        reply = move.browser.post(self.url(), move.form, HTMX)
        move.seconds = time.perf_counter() - move.sent_at
        if reply.status == 200:
            self.acknowledged.append(move)
        return reply

    def play(self):
        reply = self.send(move := self.next_move())
        assert reply.status == 200, (reply.status, move.form)
        return move

    def play_until(self, reached):
        while not reached(self.campaign().state):
            self.play()

    def lost(self):
        """The moves that the server acknowledged and the journal lacks."""
        journal = f"SELECT token FROM campaign_entry e JOIN campaign_campaign c ON c.id = e.campaign_id WHERE key = '{self.key}'"
        tokens = {token for (token,) in self.installation.sql(journal)}
        return [move.form for move in self.acknowledged if move.form["token"] not in tokens]


def map_held(page, before):
    """The name of the drawing that a screen holds once it has been sent this page."""
    found = re.search(r'data-drawing="(\w+)"', page)
    return found[1] if found else before * ("<!--held map-->" in page)


def as_typed(action):
    match action:
        case a.Invest():
            return action.tokens
        case a.Bid():
            return {f"lot-{lot}": amount for lot, amount in action.amounts.items()}
        case a.Report():
            lost = {f"lost-{side}": bases for side, bases in action.lost.items()}
            return {"winner": action.winner or 0, "minutes": action.minutes, **lost}
        case a.TakeSpoils(base=None):
            return {"default": ""}
    return {name: value for name, value in asdict(action).items() if name != "subject"}
