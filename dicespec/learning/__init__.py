"""Learns by play which channel shows which quantity. It knows no game, no page and no engine.

A driver turns what it sees into `Look`s. A game plays its trial games, and says what each quantity
should be in each look. `learn` gives a `Reader` for each, and `blame` weighs what a reader finds.
"""
