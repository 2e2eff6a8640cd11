"""Any other game: an army is a list of named units, one of which is the general’s."""
