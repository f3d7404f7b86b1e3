"""What Slack demands of a request, by its manual and by what its SDK declares."""

import inspect

from slack_sdk import WebClient
from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

# Each method's scope, and how many calls it allows in a minute. The limit on posting is for each channel.
METHODS = {
    "apps.connections.open": (None, 50),
    "auth.test": (None, 600),
    "chat.postMessage": ("chat:write", 60),
    "chat.update": ("chat:write", 50),
    "conversations.history": ("im:history", 50),
    "conversations.open": ("im:write", 50),
    "conversations.replies": ("im:history", 50),
    "users.conversations": ("im:read", 50),
    "users.info": ("users:read", 100),
}


def malformed(method, given):
    """Slack's error for a request that should never have been made, or None."""
    if method not in METHODS:
        return "unknown_method"
    declared = inspect.signature(getattr(WebClient, method.replace(".", "_"))).parameters.values()
    named = {each.name: each for each in declared if each.kind == each.KEYWORD_ONLY and each.name != "app_token"}
    required = {name for name, each in named.items() if each.default is each.empty}
    if not required <= given.keys() - {"token"} <= named.keys():
        return "invalid_arguments"
    if not 0 < int(given.get("limit", 1)) < 1000:
        return "invalid_limit"
    if not method.startswith("chat."):
        return None
    if not given.get("text"):
        return "no_text"
    if len(given["text"]) > (4000 if method == "chat.update" else 40_000):
        return "msg_too_long"
    return None if _are_sound(given.get("blocks", [])) else "invalid_blocks"


def _are_sound(blocks):
    """The SDK's models check each length as they are written out, and drop whatever they do not know."""
    try:
        are_declared = all((model := Block.parse(block)) and model.to_dict() == block for block in blocks)
    except (SlackObjectFormationError, TypeError):
        return False
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    actions = [[each["action_id"] for each in block["elements"]] for block in blocks if block["type"] == "actions"]
    return are_declared and len(blocks) <= 50 and all(len(set(each)) == len(each) for each in (ids, *actions))
