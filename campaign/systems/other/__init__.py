"""Any other game, played with named units."""
