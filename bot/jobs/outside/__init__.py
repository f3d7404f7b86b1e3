"""The handlers of calls and chores. Each module declares its own as it loads."""
