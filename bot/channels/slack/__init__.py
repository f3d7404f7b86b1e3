"""Sending to Slack, and taking what it sends by webhook or Socket Mode."""
