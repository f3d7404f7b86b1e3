"""Slack's markup: plain text into blocks, and what people type back into plain text."""

import html
import re
from collections.abc import Mapping, Sequence
from typing import Any

Block = dict[str, Any]

MENTION = re.compile(r"<@([UW][A-Z0-9]{1,30})(?:\|[^<>]*)?>")

_LONGEST_LABEL, _LONGEST_PREVIEW = 75, 4000
# A section takes 3,000 characters, and escaping can make five of one.
_SECTION = re.compile(r"(?s).{1,590}\Z|.{1,590}\n|.{1,590} |.{1,590}")
_LINK = re.compile(r"https?://[^\s<>|]*[\w/=-]")
_TAGGED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_EMOJI = re.compile(r":([\w+-]+):(?::skin-tone-\d:)?")
_ANSWERING_EMOJI = {"+1": "👍", "thumbsup": "👍", "-1": "👎", "thumbsdown": "👎", "ok_hand": "👌", "pray": "🙏"}
_ANSWERING_EMOJI |= {"white_check_mark": "✅", "heavy_check_mark": "✅", "x": "❌"}


def escaped(text: str) -> str:
    return html.escape(text, quote=False)


def preview(text: str) -> str:
    """Gives what a notification shows in place of the blocks."""
    return _cut(escaped(text), _LONGEST_PREVIEW)


def _cut(markup: str, most: int) -> str:
    return markup if len(markup) <= most else re.sub(r"&\w*$", "", markup[: most - 1]) + "…"


def blocks(text: str, buttons: Sequence[Sequence[str]] = ()) -> list[Block]:
    """`verbatim` keeps Slack from making a ping of "@channel", and leaves the links for us to mark."""
    marked = (_LINK.sub(r"<\g<0>>", escaped(part)) for part in _SECTION.findall(text) if part.strip())
    made: list[Block] = [
        {"type": "section", "text": {"type": "mrkdwn", "text": part, "verbatim": True}} for part in marked
    ]
    if buttons:
        made.append({"type": "actions", "elements": [_button(index, *each) for index, each in enumerate(buttons)]})
    return made


def _button(index: int, label: str, value: str) -> Block:
    label = _cut(escaped(" ".join(label.split())), _LONGEST_LABEL)
    text = {"type": "plain_text", "text": label, "emoji": False}
    button = {"type": "button", "action_id": f"answer-{index}", "text": text, "value": value}
    return button | {"style": "primary"} if value.endswith("=yes") else button


def as_typed(text: str, names: Mapping[str, str]) -> str:
    """Each mention becomes one word, like @Ana.Silva. `names` are by member ID."""

    def mention(found: re.Match[str]) -> str:
        return "@" + (".".join(re.findall(r"\w+", names.get(found[1], ""))) or found[1])

    def tagged(found: re.Match[str]) -> str:
        target, label = found.groups()
        if target.startswith(("#", "!")):
            return f"{'#' if target[0] == '#' else '@'}{(label or target[1:]).lstrip('@')}"
        return (label or target.partition(":")[2]) if target.startswith(("mailto:", "tel:")) else target

    text = _TAGGED.sub(tagged, MENTION.sub(mention, text))
    text = _EMOJI.sub(lambda found: _ANSWERING_EMOJI.get(found[1], found[0]), text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
