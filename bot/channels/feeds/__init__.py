"""Reading the busy times from a calendar feed."""
