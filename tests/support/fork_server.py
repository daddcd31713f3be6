"""Imported once, by the process that the command is forked from."""

from tests.support import preloaded

preloaded.warm_up()
