"""Files, text, processes and limits. Nothing here knows what dicespec is for."""
