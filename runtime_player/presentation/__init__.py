"""How any game is shown to one person: contrast, signs, motion and narration."""
