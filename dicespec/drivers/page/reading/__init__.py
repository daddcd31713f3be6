"""Reads a game's quantities off a page. Nothing here touches a browser or knows a game.

A recording of play goes in. Each quantity lists its signs, which are all the things in a view that
might show it, and `choice.choose` says which of them have earned belief.
"""
