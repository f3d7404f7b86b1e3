"""Getting each queued message to its provider once, and acting on what becomes of it."""
