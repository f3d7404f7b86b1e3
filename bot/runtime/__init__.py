"""What a process serves, how it starts, and how it runs jobs."""
