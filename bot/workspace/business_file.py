"""Reading `business.yaml`."""

import re
from collections.abc import Iterable
from typing import Any

from bot.business.settings import Business
from bot.business.spelling import as_list
from bot.workspace.checks.settings import check_settings
from bot.workspace.document import Document

_AND = re.compile(r"(?:^|\s+)(?:and|&|y|e|et|und)\s+")


def read_business(text: str) -> Business:
    document = Document("business.yaml", text)
    # A bare name under `staff:` is someone who works the business's own hours.
    if isinstance(document.data, dict) and isinstance(staff := document.data.get("staff"), dict | list):
        named = staff if isinstance(staff, dict) else dict.fromkeys(map(str, staff))
        document.data["staff"] = {name: member or {} for name, member in named.items()}
        _separate_names(document.data.get("services"), named)
    business = document.read_as(Business)
    check_settings(document, business)
    return business


def _separate_names(services: Any, staff: Iterable[str]) -> None:
    """Read "Marcus, Will and May" as three."""
    for service in services.values() if isinstance(services, dict) else ():
        written = as_list(service.get("staff")) if isinstance(service, dict) else None
        if isinstance(written, list) and all(isinstance(each, str) for each in written):
            parts = ([each] if each in staff else filter(None, _AND.split(each)) for each in written)
            service["staff"] = [name for names in parts for name in names]
