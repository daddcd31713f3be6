"""An engine as its author wrote it: its calls are found by name, and its state by play."""
