"""Bank it, through the protocol."""
