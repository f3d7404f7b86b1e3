"""What the API can do, a module for each kind of thing."""
