"""Nothing that is typed into a form or an address is a fault of the server's.

Each route is sent nothing, then what its pages offer, and then that with one field made odd, three times over. With
ODD_VALUES set to a number, every field is given that many odd values, and 100 is all of them.
"""

import os
import re
import sqlite3
import traceback
from contextlib import closing, contextmanager
from dataclasses import replace
from io import BytesIO
from random import Random
from urllib.parse import quote

import pytest

from bot.rehearsal.script import Declared, Waits
from bot.rehearsal.trial import line_for
from bot.workspace.folder import SHIPPED_ROOT
from tests.console.test_flows import EDITOR, edit, fields_of, publish_files
from tests.support.console_forms import Sample, Samples
from tests.support.console_walk import MARKUP, Walk
from tests.support.databases import on_each_database
from tests.support.workspaces import BUSINESS

ODD = [
    *(None, "", " ", "\0", "a\r\nb", "\u2028\x85\x1b", "ß😀\u202e", "²", "٣", "w" * 5000, MARKUP),
    *("0", "-1", "1.5", "1e999", "NaN", "$5", "999999999", str(2**31), str(2**63), "9" * 5000),
    *(
        "0001-01-01",
        "9999-12-31",
        "2199-12-31",
        "2027-02-30",
        "2027-03-14",
        "2027-03-11T18:00",
        "9999-12-31T23:59-12:00",
    ),
    *("24:00", "02:30", "23:59:59.5+14:00", "25:00-26:00", "999999999999 days", "0 minutes"),
    *("{{ a", "{% if %}", "[", "a: b", "*a", '"', ",", "%", "../a", "a b c", "+1", "+999 1", "a@b", "slack:", "yoga"),
]
TRIES = min(len(ODD), int(os.environ.get("ODD_VALUES", 0)))
SETTINGS = """\
extras: [team]
languages: [en, es]
groups: [regulars]
passes: {ten: {name: Ten classes, credits: 10, price: 160}}
"""
A_DAY = """
    fay> massage today 11am
    fay> y
    wait 2 hours
    cal> spin tomorrow
    cal> y
    cal pays
    staff grant ana ten
    dee> massage friday 10am
    dee> y
    eve> sauna??
"""


@contextmanager
def undone(site):
    """So that a booking which one request cancels is there for the next. PostgreSQL has no quick way, and goes on."""
    with site.runtime.database.read() as db:
        file = db.engine.url.database if db.dialect.name == "sqlite" else None
    if file is None:
        yield lambda: None
        return
    with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(":memory:")) as kept:
        live.execute("PRAGMA synchronous = OFF")
        live.backup(kept)
        tenants = dict(site.runtime.tenants)

        def undo():
            kept.backup(live)
            site.runtime.tenants.update(tenants)

        yield undo


def with_value(sample, name, value, chance):
    """Half of the time it replaces only one word or number, which gets past a check of the field's form."""
    part = "query" if name in sample.query else "fields"
    sensible = getattr(sample, part).get(name, "")
    if value and (words := list(re.finditer(r"\w+", sensible))) and chance.random() < 0.5:
        word = chance.choice(words)
        value = sensible[: word.start()] + value + sensible[word.end() :]
    changed = getattr(sample, part) | {name: value}
    return replace(sample, **{part: {name: value for name, value in changed.items() if value is not None}})


class Typist:
    def __init__(self, site, client, undo):
        self.samples, self.client, self.undo = Samples(site.app), client, undo
        self.faults, self.accepted = {}, set()

    def send(self, endpoint, sample, odd=None):
        """`odd` names the field that is. Each fault is noted once, by where it is raised."""
        try:
            self._send(endpoint, sample, learns=odd is None)
        except Exception as error:
            place = [each for each in traceback.extract_tb(error.__traceback__) if "site-packages" not in each.filename]
            value = (sample.query | sample.fields).get(odd, sample.path)
            fault = f"{endpoint} with {odd}={value!r:.100}: {error!r:.200}"
            self.faults.setdefault(f"{place[-1].filename}:{place[-1].lineno}", fault)
        if sample.method == "POST":
            self.undo()

    def _send(self, endpoint, sample, learns):
        query, data = sample.query | sample.fields, None
        if sample.method == "POST":
            files = {name: (BytesIO(sample.fields.get(name, "").encode()), "a.csv") for name in sample.uploads}
            query, data = sample.query, sample.fields | files | {"csrf_token": self.client.csrf_token}
        with self.client.open(sample.path, method=sample.method, query_string=query, data=data) as response:
            assert response.status_code < 500 and response.status_code != 401
            if response.status_code < 400:
                self.accepted.add(endpoint)
            if learns:
                self.samples.learn(endpoint, response)
        if response.status_code == 303 and not learns:  # What was stored must also be fit to show.
            self.client.get(response.location).close()

    def explore(self, bare):
        """Gives the samples of each route. A page that a link leads to, or that answers a form, may offer more."""
        tried = {endpoint: [] for endpoint in bare}
        for endpoint, sample in bare.items():
            self.send(endpoint, sample)
        while new := [(at, each) for at in tried for each in self.samples.by_endpoint[at] if each not in tried[at]]:
            for endpoint, sample in new:
                tried[endpoint].append(sample)
                self.send(endpoint, sample)
        return {endpoint: tried[endpoint] or [bare[endpoint]] for endpoint in bare}


def odd_requests(rule, parts, samples, read, chance):
    """Each with the name of what is odd in it. `read` has the fields that the route was seen to look for."""
    for name in sorted(read.union(*(each.query | each.fields for each in samples))):
        having = [each for each in samples if name in each.query | each.fields] or samples
        for value in chance.sample(ODD, TRIES or 1):
            yield with_value(chance.choice(having), name, value, chance), name
    for name in sorted(rule.arguments):
        for value in filter(None, chance.sample(ODD, TRIES or 1)):
            path = re.sub(rf"<(\w+:)?{name}>", quote(value, safe=""), rule.rule)
            path = re.sub(r"<(?:\w+:)?(\w+)>", lambda part: str(parts.get(part[1], 1)), path)
            yield replace(samples[0], path=path), name


@on_each_database
@pytest.mark.slow
def test_no_form_and_no_address_gives_a_server_error(open_site, database):
    business = BUSINESS.replace("price: 18.50", "price: 18.50\n    payment: 50% deposit") + SETTINGS
    site = open_site(files={"business.yaml": business}, database=database)
    walk, client, chance = Walk(site), site.client(), Random(1)
    site.play(A_DAY)
    publish_files(site, {"flows/gift.yaml": "flow: gift\nstarts: {keyword: gift}\nsteps: {one: {say: Hi}}\n"})
    edit(client, "welcome", "most welcome")
    routes = [(route, rule) for route, rule in walk.routes if route.endpoint != "console.sign_out"]

    with undone(site) as undo:
        typist = Typist(site, client, undo)
        found = typist.explore({route.endpoint: Sample(route.method, walk.path_of(rule), {}) for route, rule in routes})
        for route, rule in routes:
            at = route.endpoint
            requests = list(odd_requests(rule, walk.parts, found[at], typist.samples.names[at], chance))
            for sample, name in requests if TRIES else chance.sample(requests, min(len(requests), 3)):
                typist.send(at, sample, name)

    assert not typist.faults, "\n".join(f"{place} {fault}" for place, fault in typist.faults.items())
    assert len(typist.accepted) > 0.7 * len(routes), "most routes must accept something, or little has been tried"


def test_no_line_typed_into_a_trial_gives_a_server_error(open_site):
    """A trial takes a script's lines, so each kind in the shipped chats is tried with one word made odd."""
    door = "flow: door\nstarts: {event: door.opened}\noutside_events: {door.opened: []}\nsteps: {a: {tell_staff: in}}"
    site, chance, kinds = open_site(SETTINGS, {"flows/door.yaml": door}), Random(1), {}
    for chat in sorted((SHIPPED_ROOT / "flows" / "chats").rglob("*.txt")):
        for written in chat.read_text(encoding="utf-8").splitlines():
            if isinstance(line := line_for(written), Declared | Waits):
                kinds.setdefault(getattr(line, "perform", Waits), re.sub(r"\b(ana|ben)\b", "you", written))
    client = site.client()
    fields = fields_of(client.get(EDITOR)) | {"typed": ["yoga tomorrow 6pm", "y"]}
    assert len(kinds) > 15
    for written in kinds.values():
        for value in filter(None, chance.sample(ODD, TRIES or 1)):
            word = chance.choice(list(re.finditer(r"[^\s=]+", written)))
            odd = (written[: word.start()] + value + written[word.end() :]).replace("\0", "")
            assert client.submit(EDITOR, **fields, say=odd).status_code == 200, odd
    assert "a quotation mark is never closed" in client.submit(EDITOR, **fields, say='event you door.opened a="b').text
