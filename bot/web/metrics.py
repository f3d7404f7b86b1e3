"""Figures for Prometheus. Without a token there is no page, and nothing is counted."""

import hmac
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from flask import Flask, Response, g, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from bot.channels.channel import Channel, Letter, Undelivered
from bot.messaging import outbox
from bot.runtime.runtime import Runtime
from storage import businesses, jobs
from storage.database import UNAVAILABLE
from storage.jobs import PRESUMED_DEAD

_TURN_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


def serve_metrics(app: Flask, runtime: Runtime, token: str) -> None:
    counted = CollectorRegistry()
    _count_webhooks(app, counted)
    sends = Counter("textdesk_sends", "Calls to send a message, by outcome.", ["outcome"], registry=counted)
    runtime.channels = {business: _CountedChannel(channel, sends) for business, channel in runtime.channels.items()}
    # Where several processes answer on one port, they add up their counts in that folder.
    page = CollectorRegistry()
    page.register(MultiProcessCollector(None) if "PROMETHEUS_MULTIPROC_DIR" in os.environ else counted)  # type: ignore[no-untyped-call]
    page.register(_Backlog(runtime))

    @app.get("/metrics")
    def metrics() -> Response:
        if not hmac.compare_digest(request.headers.get("Authorization", "").encode(), f"Bearer {token}".encode()):
            return Response("The token is missing or wrong.\n", 401, {"WWW-Authenticate": "Bearer"}, "text/plain")
        return Response(generate_latest(page), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _count_webhooks(app: Flask, registry: CollectorRegistry) -> None:
    webhooks = Counter("textdesk_webhooks", "Webhooks, by route and status.", ["route", "status"], registry=registry)
    turns = Histogram("textdesk_turn_seconds", "From a text to its commit.", buckets=_TURN_SECONDS, registry=registry)

    @app.before_request
    def note_the_time() -> None:
        g.began = time.perf_counter()

    @app.after_request
    def count(response: Response) -> Response:
        if request.blueprint in ("twilio", "slack"):
            webhooks.labels(request.path, response.status_code).inc()
            if response.status_code == 200:
                turns.observe(time.perf_counter() - g.began)
        return response


@dataclass(frozen=True)
class _CountedChannel:
    channel: Channel
    sends: Counter

    def send(self, letter: Letter) -> str:
        try:
            id = self.channel.send(letter)
        except Undelivered as failure:
            self.sends.labels(failure.trouble).inc()
            raise
        self.sends.labels("sent").inc()
        return id

    def find(self, letter: Letter, since: datetime) -> list[str]:
        return self.channel.find(letter, since)


class _Backlog(Collector):
    """Reports what the database says at the moment of asking, which is the same from any process."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            figures = self._figures()
        except UNAVAILABLE:
            figures = []
        for name, meaning, value in [("database_up", "Whether the database answers.", bool(figures)), *figures]:
            yield GaugeMetricFamily(f"textdesk_{name}", meaning, value)

    def _figures(self) -> list[tuple[str, str, float]]:
        now = self._runtime.clock()
        with self._runtime.database.read() as db:
            oldest = min(now, jobs.earliest_due(db) or now)
            failing = jobs.failing(db, businesses.current_versions(db), outbox.SEND)
            failed, failed_for = (failing.contacts, (now - failing.since).total_seconds()) if failing else (0, 0)
            return [
                ("failing_messages", "Messages that have been tried, and not yet taken.", failed),
                ("oldest_failing_seconds", "How long the oldest of them has been failing.", failed_for),
                ("overdue_jobs", "Jobs that are due and not yet claimed.", jobs.count_overdue(db, now)),
                ("oldest_overdue_seconds", "How late the oldest of them is.", (now - oldest).total_seconds()),
                ("unsent_messages", "Messages that the provider has yet to take.", jobs.count_of_kind(db, outbox.SEND)),
                ("live_workers", "Processes that run jobs.", jobs.count_workers(db, now - PRESUMED_DEAD)),
            ]
