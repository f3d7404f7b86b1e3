"""The ledger, as compliance staff read it."""
