"""Tries an adapter's side of the protocol, whatever its game does, and explains a mistake."""
