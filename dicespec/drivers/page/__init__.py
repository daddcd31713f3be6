"""Drives a page in a real browser, with real input, and reads it as a person would."""
