"""Finding what can be sent to each route of the console: from its pages' forms and links, and from what it reads."""

from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlsplit

from flask import Request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import HTTPException

# For a field that the page leaves empty, by its type or else its name.
_SENSIBLE = {"date": "2027-03-12", "time": "10:00", "tel": "646 555 0142", "number": "2", "length": "45 minutes"}
_SENSIBLE |= {"price": "12", "file": "name,phone\nPat,646 555 0143\n", "numbers": "646 555 0144"}
_MOST_OF_A_KIND = 2


@dataclass
class Sample:
    """A request that a page offers, filled in sensibly."""

    method: str
    path: str
    query: dict[str, str]
    fields: dict[str, str] = field(default_factory=dict)
    uploads: set[str] = field(default_factory=set)

    @property
    def shape(self):
        return self.path, {*self.query, *self.fields}


class _Page(HTMLParser):
    def __init__(self, address):
        super().__init__()
        self.address, self.samples, self._form, self._open = address, [], None, None
        self._is_required = False

    def _sample(self, method, address):
        parts = urlsplit(address or self.address)
        self.samples.append(Sample(method, parts.path, dict(parse_qsl(parts.query))))
        return self.samples[-1]

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        name, kind = given.get("name"), given.get("type")
        if tag == "a":
            self._sample("GET", given.get("href"))
        elif tag == "form":
            self._form = self._sample(given.get("method", "get").upper(), given.get("action"))
        elif self._form is None:
            return
        elif tag == "button" and (name or "formaction" in given):
            form = self._form
            pressed = self._sample(given.get("formmethod", form.method).upper(), given.get("formaction", form.path))
            pressed.query, pressed.uploads = pressed.query or form.query, form.uploads
            pressed.fields = form.fields | ({name: given.get("value", "")} if name else {})
        elif tag == "option" and self._open and (given.get("value") or not self._is_required):
            if "selected" in given or self._open not in self._form.fields:
                self._form.fields[self._open] = given.get("value") or ""
        elif tag in ("select", "textarea"):
            self._open, self._is_required = name, "required" in given
        elif tag == "input" and name and (kind != "checkbox" or "checked" in given):
            needed = _SENSIBLE.get(kind) or _SENSIBLE.get(name, "2") if "required" in given else ""
            self._form.fields[name] = given.get("value") or needed
            if kind == "file":
                self._form.uploads.add(name)

    def handle_data(self, data):
        if self.lasttag == "textarea" and self._open and self._form:
            self._form.fields[self._open] = data.strip() or _SENSIBLE.get(self._open, "words")

    def handle_endtag(self, tag):
        self._open = None if tag in ("select", "textarea") else self._open
        self._form = None if tag == "form" else self._form


class Samples:
    """`by_endpoint` grows with each page that is read, and `names` with each field that a route looks for."""

    def __init__(self, app):
        self.by_endpoint, self.names = defaultdict(list), defaultdict(set)
        self._urls, asked = app.url_map.bind("localhost"), set()

        class Watched(ImmutableMultiDict):
            def __getitem__(self, name):
                asked.add(name)
                return super().__getitem__(name)

            def __contains__(self, name):
                asked.add(name)
                return super().__contains__(name)

            def getlist(self, name, type=None):
                asked.add(name)
                return super().getlist(name, type)

        app.request_class = type("WatchedRequest", (Request,), {"parameter_storage_class": Watched})
        self._asked = asked

    def learn(self, endpoint, response):
        self.names[endpoint] |= self._asked - {"csrf_token"}
        self._asked.clear()
        if response.mimetype == "text/html" and response.status_code in (200, 409):
            page = _Page(response.request.full_path)
            page.feed(response.text)
            for sample in page.samples:
                self._keep(sample)

    def _keep(self, sample):
        try:
            endpoint, _ = self._urls.match(sample.path, sample.method)
        except HTTPException:
            return
        sample.fields.pop("csrf_token", None)
        kept = self.by_endpoint[endpoint]
        if len(kept) < _MOST_OF_A_KIND and sample.shape not in [each.shape for each in kept]:
            kept.append(sample)
