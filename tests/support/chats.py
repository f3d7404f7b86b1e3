"""Every shipped chat, with the workspace that it is played against."""

from functools import cache

from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace

FLOWS = SHIPPED_ROOT / "flows"
# A folder of chats is played against the business.yaml beside them, or else against the starter of its name.
CHATS = [
    (folder if (folder / "business.yaml").exists() else FLOWS / "starters" / folder.name, path)
    for folder in sorted((FLOWS / "chats").iterdir())
    if folder.name != "languages"
    for path in sorted(folder.glob("*.txt"))
] + [(path.parents[1], path) for path in sorted(FLOWS.glob("starters/*/chats/*.txt"))]

workspace_of = cache(Workspace.read)
