"""Taking payments through Stripe."""
