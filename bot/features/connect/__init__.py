"""What other systems can ask of a conversation, and hear from it."""
