"""Every page of the console, with 50,000 contacts and over a million ledger entries.

The demo's week is played through the engine, and its rows are then copied back over a year. The copies do not verify.
"""

import logging
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta
from importlib import resources
from pathlib import Path
from typing import Any

from flask.testing import FlaskClient
from sqlalchemy import BigInteger, Column, MetaData, Table, Text, case, cast, func, select, true, type_coerce

from bench.backends import Backend
from bench.figures import Figure
from bench.rows import settle
from bench.servers import database_in
from bot.environment import Environment
from bot.features.booking import staff_classes
from bot.features.records.secret import unlock
from bot.features.users import access
from bot.rehearsal.stage import Stage
from bot.runtime.runtime import real_time
from bot.web.app import base_app
from bot.web.console.guard import form_token
from bot.web.console.routes import routes
from bot.web.demo import week
from bot.web.demo.cast import colleague
from bot.workspace.workspace import Workspace
from storage import diary
from storage.database import Connection
from storage.ledger import IS_PERSON
from storage.tables.core import bookings, classes, consents, contacts
from storage.tables.records import ledger, ledger_details

_CONTACTS, _WEEKS, _ROUNDS, _TARGET_MS = 50_000, 52, 5, 200
_WEEK = timedelta(weeks=1) // timedelta(microseconds=1)
_CLASS_IDS = 10_000  # Each copy of the timetable has this many to itself.
_SEARCHES = ("a", "ellis", "555 0142", "ZZZZ99")


def _multiply(db: Connection) -> None:
    people = list(db.execute(select(contacts.c.id).where(IS_PERSON)).scalars())
    count = -(-_CONTACTS // len(people))
    copies = Table("copies", MetaData(), Column("n", BigInteger), Column("back", BigInteger), prefixes=["TEMPORARY"])
    copies.create(db)
    db.execute(copies.insert(), [{"n": n, "back": (count - n) * _WEEKS // count * _WEEK} for n in range(1, count)])
    mark = cast(copies.c.n, Text)

    def copy(table: Table, chosen: Any, *dates: str, **changed: Any) -> None:
        changed |= {name: type_coerce(table.c[name], BigInteger) - copies.c.back for name in dates}
        columns = [column for column in table.c if column.name in changed or column is not table.autoincrement_column]
        rows = select(*(changed.get(column.name, column) for column in columns)).join_from(copies, table, true())
        db.execute(table.insert().from_select(columns, rows.where(chosen).order_by(copies.c.n)))

    def copy_theirs(table: Table, *dates: str, **changed: Any) -> None:
        copy(table, table.c.contact.in_(people), *dates, contact=mark + "-" + table.c.contact, **changed)

    waiting = {name: case((copies.c.back == 0, contacts.c[name])) for name in ("needs_person", "handoff_until")}
    own = {"id": mark + "-" + contacts.c.id, "address": contacts.c.address + mark}
    copy(contacts, contacts.c.id.in_(people), **own, **waiting)
    booked = classes.c.id.in_(select(bookings.c.class_id))
    copy(classes, booked, "planned", "start", "finish", id=classes.c.id + copies.c.n * _CLASS_IDS)
    own = {"id": mark + bookings.c.id, "class_id": bookings.c.class_id + copies.c.n * _CLASS_IDS}
    copy_theirs(bookings, "start", "finish", "busy_until", **own)
    copy_theirs(consents, "at")
    copy_theirs(ledger, "at")
    copy_theirs(ledger_details)
    settle(db)


def _parts(stage: Stage) -> dict[str, Any]:
    """Gives real rows to put in paths."""
    business, now = stage.tenant.business, stage.now
    with stage.runtime.database.read() as db:
        booking = diary.booked_in(db, business.id, (now, now + week.LENGTH))[0].booking
    day = business.local(booking.start).date()
    absence = staff_classes.mark_absent(stage.runtime, stage.tenant, booking.staff or "", day, day)
    return {
        "contact": booking.contact,
        "booking": booking.id,
        "class_": booking.class_id,
        "absence": absence.id,
        "user": colleague(stage, "staff").id,
        "name": "booking",
    }


def _timed(client: FlaskClient, name: str, path: str, form: dict[str, str] | None = None) -> Iterator[Figure]:
    readings = []
    for _ in range(_ROUNDS + 1):
        began = time.perf_counter()
        with client.post(path, data=form) if form else client.get(path) as response:
            readings.append((time.perf_counter() - began) * 1000)
        if response.status_code >= 500:
            raise RuntimeError(f"{path} failed")
        if response.status_code != 200:
            return
    note = f"first {readings[0]:.0f} ms"
    yield Figure(f"console: {name}", statistics.median(readings[1:]), " ms", _TARGET_MS, note=note)


def _stage(workspace: Workspace, now: datetime, settings: dict[str, str]) -> Stage:
    database = database_in(settings)
    database.migrate()
    unlock(database, Environment(settings))
    return Stage(workspace, now - week.LENGTH, public_url="http://localhost", database=database)


def measure(backend: Backend) -> Iterator[Figure]:
    logging.getLogger("bot.engine.taking_turns").setLevel(logging.ERROR)
    workspace, now = Workspace.read(Path(str(resources.files("flows") / "starters" / "studio"))), real_time()
    with backend() as settings, closing(_stage(workspace, now, settings)) as stage:
        runtime = stage.runtime
        week.Week(stage, now).play()
        parts = _parts(stage)
        runtime.database.write(_multiply)
        with runtime.database.read() as db:
            for table in (contacts, ledger):
                count = db.execute(select(func.count()).select_from(table)).scalar_one()
                yield Figure(f"console: rows of {table.name}", count, "")

        app = base_app(runtime)
        client = app.test_client()
        session = access.sign_in(runtime, access.new_link(runtime, colleague(stage, "owner"))) or ""
        client.set_cookie("textdesk_session", session, path="/console")
        for route in (route for route in routes() if route.method == "GET"):
            rule = next(app.url_map.iter_rules(route.endpoint))
            if path := rule.build({name: parts.get(name, 1) for name in rule.arguments}):
                yield from _timed(client, route.path, path[1])
        for typed in _SEARCHES:
            yield from _timed(client, f"finding '{typed}'", f"/console/clients/?q={typed}")
        text = {"csrf_token": form_token(session), "text": "Hello"}
        yield from _timed(client, "who a text to a day reaches", "/console/schedule/text", text)
        to_everyone = text | {"group": "everyone"}
        yield from _timed(client, "who a text to everyone reaches", "/console/clients/text", to_everyone)
