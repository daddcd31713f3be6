"""Both games, as a second statement of their rules. Nothing here imports the harness."""
