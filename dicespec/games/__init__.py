"""One package a built-in game. Only the suite's steps import them."""
