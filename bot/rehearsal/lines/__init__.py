"""Further kinds of script line. Each module declares its own as it loads."""
