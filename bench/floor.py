"""The least that a durable reply can cost on this stack, with no bot: `python -m bench.floor --port N`."""

import argparse
import os
from typing import Any

from flask import Flask, Response, abort, request
from sqlalchemy import Column, Integer, MetaData, Table, Text, bindparam, create_engine, event
from twilio.request_validator import RequestValidator
from twilio.rest import Client

from bot.web.server import Server

messages = Table(
    "messages",
    MetaData(),
    Column("id", Integer, primary_key=True),
    Column("sid", Text, unique=True),
    Column("sender", Text),
    Column("body", Text),
    Column("reply_sid", Text),
)
RECEIVE = messages.insert()
MARK_ANSWERED = messages.update().where(messages.c.sid == bindparam("received"))
REPLY = "Yoga with Theo, Tue, Jan 5, 6:00 PM, Main Room, $20. Reply Y to book, N to let it go, or C to change."


def make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def create_app() -> Flask:
    engine = create_engine(os.environ["TEXTDESK_DATABASE_URL"])
    event.listen(engine, "connect", make_durable)
    messages.create(engine)
    engine.dispose()  # The server forks.
    validator = RequestValidator(os.environ["TWILIO_AUTH_TOKEN"])
    client = Client(os.environ["TWILIO_ACCOUNT_SID"], os.environ["TWILIO_AUTH_TOKEN"])
    client.api.base_url = os.environ["TWILIO_API_URL"]
    app = Flask(__name__)

    @app.get("/healthz")
    def health() -> str:
        return "ok"

    @app.post("/twilio/messages")
    def message() -> Response:
        form = request.form
        if not validator.validate(request.url, form, request.headers.get("X-Twilio-Signature", "")):
            abort(403)
        with engine.begin() as db:
            db.execute(RECEIVE, {"sid": form["MessageSid"], "sender": form["From"], "body": form["Body"]})
        sent = client.messages.create(to=form["From"], from_=form["To"], body=REPLY)
        with engine.begin() as db:
            db.execute(MARK_ANSWERED, {"received": form["MessageSid"], "reply_sid": sent.sid})
        return Response('<?xml version="1.0" encoding="UTF-8"?><Response/>', mimetype="text/xml")

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    Server(create_app(), "127.0.0.1", parser.parse_args().port, on_start=lambda: None, on_stop=lambda: None).run()
