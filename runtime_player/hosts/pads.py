"""The key that no game can bind."""

PAUSE_KEY = "p"
