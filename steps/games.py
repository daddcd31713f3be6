"""The games of this suite."""

from dicespec.games import bank_it, pebble_pair

BANK_IT = bank_it.GAME
PEBBLE_PAIR = pebble_pair.GAME
