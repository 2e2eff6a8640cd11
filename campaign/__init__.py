"""The map campaign."""
