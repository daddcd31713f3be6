"""Checks that no example lists: generated games, exhaustive play, and their counterexamples.

A game's referee judges each action against a property for each rule. The modules here serve any
game; `search` in a game's package holds its referee, its games and its way of writing Gherkin.
"""
