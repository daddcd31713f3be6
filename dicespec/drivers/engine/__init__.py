"""Drives a program or a Python class through the protocol."""
