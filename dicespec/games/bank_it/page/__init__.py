"""Bank it on a page."""
