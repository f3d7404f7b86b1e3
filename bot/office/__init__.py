"""What one process serves, and all that people and providers can ask of it."""
