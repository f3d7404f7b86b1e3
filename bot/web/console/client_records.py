"""The records that flows keep with a client, on that client's page."""

from bot.features.general.client_records import records_of
from bot.web.console.context import Console
from bot.web.console.routes import panel
from storage.contacts import Contact


@panel("client", order=20)
def client_records(console: Console, contact: Contact) -> str | None:
    records = records_of(contact)
    return console.render("client_records_panel.html", records=records) if records else None
