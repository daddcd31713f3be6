"""Pebble Pair on a page."""
