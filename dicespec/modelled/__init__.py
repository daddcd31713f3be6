"""A whole `Game` from a short model: its steps, generated games, and engine and page drivers."""
