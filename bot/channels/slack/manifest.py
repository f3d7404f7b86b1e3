"""The manifest from which Slack makes the app."""

from typing import Any

# Each, and what it is needed to do.
SCOPES = {
    "chat:write": "send messages",
    "files:read": "keep the files that members send",
    "im:history": "read members' messages",
    "im:read": "find a newcomer's messages after an outage",
    "im:write": "check whether a message went",
    "users:read": "know members' names and time zones",
}

_LONGEST_NAME = 35


def manifest(name: str, public_url: str | None) -> dict[str, Any]:
    """With no public URL, the manifest is for Socket Mode."""

    def route(path: str) -> dict[str, str]:
        return {"request_url": f"{public_url}/slack/{path}"} if public_url else {}

    name = name[:_LONGEST_NAME].strip()
    return {
        "display_information": {"name": name, "description": "Books and schedules by direct message."},
        "features": {
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            "bot_user": {"display_name": name, "always_online": True},
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": route("events") | {"bot_events": ["message.im", "user_change"]},
            "interactivity": {"is_enabled": True} | route("actions"),
            "socket_mode_enabled": public_url is None,
        },
    }
