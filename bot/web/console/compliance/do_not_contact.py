"""Seeing the do-not-contact list, and changing it one address at a time."""

from heapq import nlargest
from operator import attrgetter

from flask import request
from werkzeug import Response

from bot.business import addresses
from bot.features.records import do_not_contact
from bot.features.records.masking import masked_block
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import COMPLIANCE, form, page
from storage import blocks

_MOST_SHOWN = 50


@page("/compliance/do-not-contact/", COMPLIANCE)
def do_not_contact_list(console: Console) -> str:
    with console.read() as db:
        listed = (each for each in blocks.each(db, console.business.id) if each.reason == blocks.LISTED)
        latest = nlargest(_MOST_SHOWN, listed, key=attrgetter("since"))
    return console.render("compliance/do_not_contact.html", latest=latest, masked_block=masked_block)


@form("/compliance/do-not-contact/", COMPLIANCE, shown_on=do_not_contact_list)
def change_do_not_contact(console: Console) -> Response:
    database, business, by = console.runtime.database, console.business, console.user.name
    address = addresses.from_person(request.form.get("address", ""), business.country)
    if not request.form.get("remove"):
        is_new = do_not_contact.add(database, business, [address], by=by, now=console.now)
        notice = "Added to the list." if is_new else "That was on the list already."
    elif database.write(lambda db: do_not_contact.remove(db, business, address, by=by, now=console.now)):
        notice = "Taken off the list. Any opt-out of their own still stands."
    else:
        raise Refusal("that is not on the list")
    return console.done(notice, "do_not_contact_list")
