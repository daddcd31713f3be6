"""A modelled game on a page."""
