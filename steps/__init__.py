"""What each step phrase asks of a driver, and what it then compares."""
