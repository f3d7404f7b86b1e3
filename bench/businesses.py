"""The workspaces that are measured: the starters, with room for everyone to book, and a very large studio."""

import itertools
import random
import secrets
from datetime import UTC, datetime
from importlib import resources
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import yaml

from bench.understanding import service_names

PHONE = "+12125550150"
# RQ's queues are named for the business, so two runs on one Redis would otherwise take each other's jobs.
BUSINESS = f"bench-{secrets.token_hex(4)}"
# It is always midday here when a run begins, far from quiet hours and from any class. Etc/GMT+5 is UTC-5.
ZONE = ZoneInfo(f"Etc/GMT{datetime.now(UTC).hour - 12:+d}")
CLASSES = ("yoga", "pilates", "spin")
CROWDED_CLASS = "meditation"  # It has seats for everyone who is to be reminded.

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_TAUGHT = zip(CLASSES, ("Maya", "Nadia", "Jonah"), ("Main Room", "Reformer Room", "Bike Room"), strict=True)
_TIMETABLE = [
    f"{name},Mon-Sun,{start},60,{who},{where}" for name, who, where in _TAUGHT for start in ("07:00", "18:00")
]
_TIMETABLE += [f"{CROWDED_CLASS},Mon-Sun,09:00,20000,Theo,The Park"]
_SERVICES, _KEYWORDS_EACH = 200, 25
_CLASSES_A_WEEK = 392  # Over the 90 days that can be booked, just over 5,000.


def studio(folder: Path, **settings: Any) -> Path:
    return _write(folder, _starter("studio") | settings, _TIMETABLE)


def one_of_many(folder: Path, phone: str) -> Path:
    studio(folder, id=f"{BUSINESS}{phone}", phone=phone, name=f"Studio {phone}")
    flow = (resources.files("flows") / "booking.yaml").read_text(encoding="utf-8")
    return with_flow(folder, "booking", flow.replace("Message us any time", f"Message {phone} any time"))


def with_flow(folder: Path, name: str, text: str) -> Path:
    (folder / "flows").mkdir(exist_ok=True)
    (folder / "flows" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


def groomer(folder: Path) -> Path:
    settings = _starter("groomer") | {"hours": "09:00-19:00"}
    settings["staff"] = {name: {} for name in settings["staff"]}
    return _write(folder, settings, [])


def large_studio(folder: Path) -> Path:
    """Keeps the studio's own classes among very many others, so that it can be sent the same texts."""
    settings = _starter("studio")
    services = settings["services"]
    names = {name.lower().replace(" ", "_"): name for name in service_names()}
    others = [id for id in names if id not in services][: _SERVICES - len(services)]
    services |= {id: {"name": names[id], "length": "45 minutes", "price": 25} for id in others}
    keywords = iter(_made_up_words(_SERVICES * _KEYWORDS_EACH))
    for service in services.values():
        own = service.get("keywords", [])
        service["keywords"] = [*own, *itertools.islice(keywords, _KEYWORDS_EACH - len(own))]
    rows = [
        f"{others[row % len(others)]},{_WEEKDAYS[row % 7]},{7 + row % 13}:00,20,Teacher {row % 40},Room {row % 30}"
        for row in range(_CLASSES_A_WEEK - 7 * len(_TIMETABLE))
    ]
    return _write(folder, settings, _TIMETABLE + rows)


def _made_up_words(count: int) -> list[str]:
    syllables = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
    words = ["".join(parts) + "x" for parts in itertools.product(syllables, repeat=3)]
    return random.Random(1).sample(words, count)


def _starter(name: str) -> dict[str, Any]:
    written = (resources.files("flows") / "starters" / name / "business.yaml").read_text(encoding="utf-8")
    settings: dict[str, Any] = yaml.load(written, yaml.BaseLoader)
    return settings | {"id": BUSINESS, "phone": PHONE, "timezone": ZONE.key, "closed": [], "daily_segments": 10**8}


def _write(folder: Path, settings: dict[str, Any], timetable: list[str]) -> Path:
    folder.mkdir()
    (folder / "business.yaml").write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
    if timetable:
        (folder / "schedule.csv").write_text("\n".join(["service,day,start,capacity,staff,location", *timetable]))
    return folder
