"""Going back, and spoiling what is stored."""

from campaign.journal.undo import undo_point
from campaign.rules import actions as a


def undo(played):
    return played.write(lambda writer: writer.rewind(a.Rewind(undo_point(writer.campaign))))
