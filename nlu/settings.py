"""Which of a person's own settings a text names, and what it gives for it."""

from typing import NamedTuple

from nlu.chart import slot
from nlu.places import places_of
from nlu.understander import Understander


class Setting(NamedTuple):
    name: str  # A key of the packs' `setting` table.
    value: str | None  # As typed: the "London" of "set my timezone to London, please".


def read_setting(understander: Understander, text: str, language: str) -> Setting | None:
    chart = understander.chart(text, language)
    named = chart.tile("which_setting")
    if not named or chart.has("open_question"):  # "What is my timezone?" changes nothing.
        return None
    lead = named[0]
    afterthoughts = [span for span in chart.tile("after_a_setting") if span.start >= lead.end]
    first, *rest = places_of(chart, text, [lead, *afterthoughts[:1]])
    value = text[first.end : rest[0].start if rest else None].strip(" \n:=,.!?")
    return Setting(slot(lead, "setting") or "", value or None)
