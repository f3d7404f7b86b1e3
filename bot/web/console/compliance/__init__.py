"""Compliance: the ledger, the people in it, legal holds and erasure."""
