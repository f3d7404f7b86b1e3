"""Where `decoded` used to be."""

from bot.workspace.folder import decoded

__all__ = ["decoded"]
