"""The winner's choice of a province."""

from django import forms

from campaign.forms.answers import CHOOSE
from campaign.forms.prompt import PromptForm
from campaign.rules import actions as a


class AnnexForm(PromptForm):
    board = forms.CharField(error_messages=CHOOSE, strip=False)

    def controls(self) -> dict[str, str]:
        """Named by the board's square, so that a choice stays with its board when others come within reach."""
        boards = (self.state.map.boards[slug] for slug in self.prompt.choices)
        return {board.slug: f"{self.id}-{board.row}-{board.column}" for board in boards}

    def shortcut(self) -> a.Answer | None:
        return a.Annex(self.prompt.subject) if self.pressed("nothing") else super().shortcut()
