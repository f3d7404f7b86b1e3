"""What a flow's file may say."""

import re
from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, field_validator, model_validator

from bot.business.phrase import Phrase, WrittenPhrase, parse_phrase
from bot.business.section import Language, Line, Section
from bot.business.spelling import Duration, Words, one_or_more, parse_duration
from bot.engine.flow import Moment
from bot.refusal import Refusal

_RELATIVE = re.compile(r"(.+?) (before|after) (.+)")


def parse_moment(written: Any) -> Moment:
    """Takes "hold.expires" and "2 minutes before hold.expires"."""
    if not isinstance(written, str):
        raise Refusal("expected a time, like: 2 minutes before hold.expires")
    if relative := _RELATIVE.fullmatch(written.strip()):
        return Moment(parse_duration(relative[1]) * (1 if relative[2] == "after" else -1), relative[3])
    return Moment(timedelta(), written.strip())


def _wait(written: Any) -> Moment | Literal["reachable"]:
    if written == "until reachable":
        return "reachable"
    if isinstance(written, str) and written.startswith("until "):
        return parse_moment(written.removeprefix("until "))
    return Moment(parse_duration(written))


def _choices(written: Any) -> str | tuple[Phrase, ...]:
    return written if isinstance(written, str) else tuple(map(parse_phrase, one_or_more(written)))


def _timed(written: Any) -> Moment:
    moment = parse_moment(written)
    if moment.anchor != "booking":
        raise Refusal("write it like '24 hours before booking', or put 'intent:', 'keyword:' or 'event:' beneath it")
    return moment


Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]


class StepFile(Section):
    """A step. Where a branch is only the name of a step, it is read as a step that only goes there."""

    if_: Line | None = Field(None, alias="if")
    then: "StepFile | None" = None
    else_: "StepFile | None" = Field(None, alias="else")
    do: Line | None = None
    with_: dict[Name, str] = Field({}, alias="with")
    outcomes: "dict[str, StepFile]" = {}
    say: WrittenPhrase | None = None
    ask: WrittenPhrase | None = None
    variants: dict[Name, WrittenPhrase] = {}
    expect: Literal["yes or no", "time", "number", "name", "text", "photo"] | None = None
    about: Line | None = None
    confirms: Line | None = None
    choices: Annotated[str | tuple[Phrase, ...], PlainValidator(_choices)] | None = None
    each: WrittenPhrase | None = None
    save: Name | None = None
    optional: bool = False
    replies: "dict[str, StepFile]" = {}
    buttons: dict[str, WrittenPhrase] = {}
    on: "dict[str, StepFile]" = {}
    silence: "list[SilenceFile]" = []
    wait: Annotated[Moment | Literal["reachable"], PlainValidator(_wait)] | None = None
    set_: dict[Name, str] = Field({}, alias="set")
    run: Line | None = None
    tell_staff: Line | None = None
    hand_over: Line | None = None
    go: Line | None = None
    written: tuple[str, ...] = Field((), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _keep_order(cls, written: Any) -> Any:
        written = {"go": written} if isinstance(written, str) else written
        return written | {"written": tuple(written)} if isinstance(written, dict) else written

    @field_validator("*", mode="before")
    @classmethod
    def _has_a_value(cls, written: Any) -> Any:
        if written is None:
            raise Refusal("this has no value")
        return written


class SilenceFile(StepFile):
    after: Duration | None = None
    at: Annotated[Moment, PlainValidator(parse_moment)] | None = None


class StartsFile(Section):
    intent: Words = ()
    keyword: Words = ()
    event: Words = ()
    time: Annotated[Moment, PlainValidator(_timed)] | None = None


def _starts(written: Any) -> Any:
    return {"time": written} if isinstance(written, str) else written


class FlowFile(Section):
    flow: Annotated[str, Field(pattern=r"^[\w-]+$")]
    about: str = ""
    language: Language | None = None
    starts: Annotated[StartsFile, BeforeValidator(_starts)] = StartsFile()
    ends_on: Words = ()
    outside_events: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_.]*$")], Words] = {}
    sends: Literal["service", "notice", "marketing"] | None = None
    urgent: bool = False
    during_handoff: bool = False
    steps: dict[str, StepFile] = Field(min_length=1)


StepFile.model_rebuild()
