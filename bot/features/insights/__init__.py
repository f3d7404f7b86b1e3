"""What the ledger says about the business: counted as it grows, and read back for the console."""
