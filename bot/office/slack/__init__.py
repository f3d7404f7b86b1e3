"""Taking what Slack sends, by webhook or Socket Mode."""
