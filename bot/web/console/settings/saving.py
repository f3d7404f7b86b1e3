"""What every settings form shares: the version that it shows, and publishing what was changed in it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import abort, make_response, request
from werkzeug import Response

from bot.business.settings import Business
from bot.web.console.context import Console
from bot.web.console.settings.fields import is_the_same, written_out
from bot.workspace import editing
from bot.workspace.business_file import read_business
from bot.workspace.editing import SETTINGS
from bot.workspace.publishing import Edit
from bot.workspace.refusals import Unconfirmed
from bot.workspace.rewriting import Keys, data_of, value_at, with_value
from bot.workspace.versions import Files, PublishingError


@dataclass(frozen=True)
class Published:
    version: int
    files: Files

    @cached_property
    def business(self) -> Business:
        return read_business(self.files[SETTINGS])

    @cached_property
    def _data(self) -> Any:
        return data_of(self.files[SETTINGS])

    def at(self, *keys: str) -> Any:
        """A setting as the owner wrote it."""
        return value_at(self._data, keys)

    def with_values(self, values: Mapping[Keys, Any]) -> Files:
        text = self.files[SETTINGS]
        for keys, value in values.items():
            text = with_value(text, keys, value)
        return {**self.files, SETTINGS: text}


def shown(console: Console, field: str = "version") -> Published:
    """Gives the version that the form was filled in from, or else the current one."""
    version = request.values.get(field, type=int)
    if version is None:
        return Published(*editing.latest(console.runtime, console.business.id))
    try:
        return Published(version, editing.files_of(console.runtime, console.business.id, version))
    except PublishingError:
        abort(404, "There is no such version.")


def entry_named(known: Mapping[str, object]) -> str | None:
    """Gives the service, answer or person that the address names. None stands for a new one."""
    id = request.args.get("id")
    if id is not None and id not in known:
        abort(404, "There is no such page. What it showed may have been removed.")
    return id


class Conflict(Exception):
    """Someone else has changed the same thing. Each row is what it is, then their value, then this form's."""

    def __init__(self, version: int, rows: list[tuple[str, str, str]], offer: str = "Replace theirs with mine") -> None:
        self.version, self.rows, self.offer = version, rows, offer


def save(console: Console, change: Callable[[Published], Files], note: str, page: str, /, **values: Any) -> Response:
    """Publish a change to the current version and go to the page, unless there is first something to confirm."""
    edit = Edit(author=console.user.name, note=note, confirmed=request.form.get("confirmed"))
    with editing.reasons_as_value_errors():
        try:
            tenant = editing.amend(console.runtime, console.business.id, lambda *now: change(Published(*now)), edit)
        except Conflict as conflict:
            return _ask(console, "conflict.html", {"seen": conflict.version}, page, values, conflict=conflict)
        except Unconfirmed as refusal:
            return _ask(console, "confirm.html", {"confirmed": refusal.token}, page, values, refusal=refusal)
    if "tells" in request.form:
        page, values = "notice_list", {}
    notice = f"{note}. This is version {tenant.version}." if tenant else "Nothing had changed."
    return console.done(notice, page, **values)


def _ask(
    console: Console, template: str, answer: dict[str, Any], page: str, at: dict[str, Any], **more: Any
) -> Response:
    """Shows a page that sends the same form again, with the answer added."""
    left_out = ("csrf_token", "tells", *answer)
    again = [*(each for each in request.form.items(multi=True) if each[0] not in left_out), *answer.items()]
    return make_response(console.render(f"settings/{template}", again=again, page=page, at=at, **more), 409)


def changing(
    console: Console, base: Published, section: Keys, typed: Mapping[Keys, Any]
) -> Callable[[Published], Files]:
    """Only the fields that were changed are written, so that others' edits to the rest of the section stand.

    The keys are within the section. With none, the value is the whole section's, and None removes it.
    """
    changed = {
        (*section, *keys): value for keys, value in typed.items() if not is_the_same(base.at(*section, *keys), value)
    }
    seen = shown(console, "seen") if "seen" in request.form else base

    def change(current: Published) -> Files:
        values = changed
        if changed and base.at(*section) and current.at(*section) is None:
            # It has been removed meanwhile, so these fields alone would be only a part of it.
            values = {section: Published(0, base.with_values(changed)).at(*section)}
        if rows := list(_clashes(values, seen, current)):
            raise Conflict(current.version, rows)
        return current.with_values(values)

    return change


def _clashes(values: Mapping[Keys, Any], seen: Published, current: Published) -> Iterator[tuple[str, str, str]]:
    for keys, mine in values.items():
        theirs = current.at(*keys)
        if theirs != seen.at(*keys) and not is_the_same(theirs, mine):
            setting = ", ".join(key for key in keys[1:] or keys if key != "variants")
            yield setting, written_out(theirs), written_out(mine)
