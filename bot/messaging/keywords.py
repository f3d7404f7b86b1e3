"""The words that opt out, opt in and ask for help. No workspace can change them."""

from importlib.resources import files
from typing import Literal

import yaml

from nlu import fold

Keyword = Literal["opt_out", "opt_in", "help"]

_LISTED = yaml.load((files("locales") / "keywords.yaml").read_bytes(), yaml.CBaseLoader)


def _meanings(listed: dict[Keyword, list[str]]) -> dict[str, Keyword]:
    return {word: meaning for meaning, words in listed.items() for word in words}


KEYWORDS, SLACK_KEYWORDS = _meanings(_LISTED["by phone"]), _meanings(_LISTED["in slack"])


def keyword_in(text: str) -> Keyword | None:
    return KEYWORDS.get(fold(text))
