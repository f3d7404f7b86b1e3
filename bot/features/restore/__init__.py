"""Bringing a restored database into line with its providers."""
