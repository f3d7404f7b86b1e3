"""Finding a time for several people, and agreeing on it: the actions that flows call."""
