"""The shipped sentences that belong to no flow: those of pages, buttons and emails. Catalogs translate them."""

from functools import cache
from importlib.resources import files

import yaml

from bot.business.phrase import Phrase
from bot.messaging.translations import SHIPPED_LANGUAGE


@cache
def sentences_of(page: str) -> dict[str, Phrase]:
    written = yaml.load((files("flows") / "pages" / f"{page}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    return {name: Phrase({SHIPPED_LANGUAGE: sentence}) for name, sentence in written.items()}
