from copy import deepcopy

import pytest

from campaign.rules import game
from campaign.rules.refusals import Refusal


def refusal(played, action):
    """The code with which the rules refuse this action. The game itself is left as it was."""
    with pytest.raises(Refusal) as caught:
        game.play(deepcopy(played.state), action, deepcopy(played.inputs))
    return caught.value.code
