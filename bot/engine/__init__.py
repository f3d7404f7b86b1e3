"""Flows as state machines, and the turn that steps them. Knows no provider, and no flow by name."""
