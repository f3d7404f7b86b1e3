"""Commands for compliance staff: what is kept, what is removed, and who must not be written to."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.opening import Which, opened
from bot.cli.publishing import author
from bot.cli.terminal import fail, say
from bot.environment import Environment, SettingError
from bot.features.records.inert import inert

if TYPE_CHECKING:
    from bot.business.settings import Business
    from bot.engine.tenant import Tenant
    from storage.database import Connection, Database

app = typer.Typer()
holds = typer.Typer(name="hold", help="Place, release or list legal holds, which stop purges and erasure.")
listing = typer.Typer(name="do-not-contact", help="Keep the list of those who must never be written to.")

Held = Annotated[str | None, typer.Argument(help="With none, the whole business.")]
Addresses = Annotated[list[str], typer.Argument(metavar="ADDRESS...", help="Phone numbers, emails or Slack IDs.")]


def _businesses(database: "Database", typed: str | None) -> dict[str, "Business"]:
    from bot.features.records.selection import businesses_called

    with database.read() as db:
        return businesses_called(db, typed)


@contextmanager
def _opened_at(typed: str | None, *, with_key: bool = True) -> Iterator[tuple["Database", "Business"]]:
    with opened(with_key=with_key) as database:
        if len(found := _businesses(database, typed)) != 1:
            fail(f"Say which business, with --business and one of: {', '.join(found)}")
        yield database, next(iter(found.values()))


def _id_of(db: "Connection", business: "Business", typed: str | None) -> str | None:
    from bot.features.records.selection import contacts_called

    return None if typed is None else contacts_called(db, [business], typed)[0].id


@app.command()
def erase(
    contacts: Annotated[list[str], typer.Argument(metavar="CONTACT...", help="Numbers, Slack users or contact_ids.")],
    business: Which = None,
    also_in: Annotated[
        list[str] | None,
        typer.Option(metavar="CONTACT", help="A client who booked for them by first name alone. May be repeated."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Remove a person's texts, name and address for good, and cancel their bookings. An opt-out still blocks."""
    from bot.features.records.erasure import compact, erase, refuse_if_kept, refuse_if_owed
    from bot.features.records.selection import contacts_called
    from bot.workspace.publishing import open_published

    with opened() as database:
        among = _businesses(database, business).values()
        with database.read() as db:
            found = {typed: contacts_called(db, among, typed) for typed in contacts}
            for typed, each in found.items():
                if len(each) > 1:
                    known_to = ", ".join(contact.business for contact in each)
                    fail(f"{typed} is known to several. Say which, with --business: {known_to}")
                refuse_if_kept(db, each[0])
            bookers = [each.id for typed in also_in or () for each in contacts_called(db, among, typed)]
        tenants = {tenant.business.id: tenant for tenant in open_published(database, "")}
        people = {each.id: tenants[each.business] for [each] in found.values()}
        asks = not yes and sys.stdin.isatty()
        for id, tenant in people.items():
            refuse_if_owed(database, tenant, id, datetime.now(UTC))
            if dry_run or asks:
                _say_plan(database, tenant, id, bookers)
        if dry_run:
            return typer.echo("A dry run, so nothing was changed.")
        if asks:
            typer.confirm(inert(f"Erase {', '.join(found)}? This cannot be undone."), abort=True)
        done, by = None, author()
        try:
            for id, tenant in people.items():
                done = erase(database, tenant, id, by=by, now=datetime.now(UTC), also_in=bookers, compacting=False)
                typer.echo(f"Erased contact {id}. {done}")
        finally:
            if done:
                compact(database)


def _say_plan(database: "Database", tenant: "Tenant", contact: str, also_in: list[str]) -> None:
    from bot.features.records.erasure import plan

    found = plan(database, tenant, contact, datetime.now(UTC), also_in)
    typer.echo(f"If contact {contact} is erased, their texts, name and address go. {found.outcome}")
    if found.must_wait:
        typer.echo("A payment or a refund must go through first, so you will be asked to erase again in a minute.")
    for other, names in found.may_book_for.items():
        given = ", ".join(sorted(names))
        say(f"Contact {other} has booked for {given}. If that is them, add: --also-in {other}")


@app.command()
def purge(business: Which = None) -> None:
    """Remove what is older than keep_records_for, as a server does daily, and rewrite SQLite's files without it."""
    from bot.features.records.erasure import compact
    from bot.features.records.retention import purge

    with opened() as database:
        for each in _businesses(database, business).values():
            say(f"{each.name}: threads shortened: {purge(database, each, datetime.now(UTC)):,}")
        compact(database)


@holds.command()
def place(
    reason: Annotated[str, typer.Option(help="The case or the claim.")], contact: Held = None, business: Which = None
) -> None:
    """Keep all records of a contact, or of the whole business, until the hold is released."""
    from bot.features.records.holds import place

    with _opened_at(business, with_key=False) as (database, at):
        by, now = author(), datetime.now(UTC)
        database.write(lambda db: place(db, at, _id_of(db, at, contact), reason=reason, by=by, now=now))
    say(f"Nothing of {contact or at.name} will be purged or erased until this hold is released.")


@holds.command()
def release(contact: Held = None, business: Which = None) -> None:
    """End a hold."""
    from bot.features.records.holds import release

    with _opened_at(business) as (database, at):
        by, now = author(), datetime.now(UTC)
        database.write(lambda db: release(db, at, _id_of(db, at, contact), by=by, now=now))
    typer.echo("The hold is released.")


@holds.command("list")
def list_holds(business: Which = None) -> None:
    """Show the holds in force."""
    from bot.features.records.holds import in_force
    from bot.features.records.rows import label_of
    from bot.features.records.selection import businesses_called

    with opened(with_key=False) as database, database.read() as db:
        lines = [
            f"{each.local(placed):%Y-%m-%d}  {each.name}  "
            f"{f'{label_of(held, masked=True)}  {held.id}' if held else '(the business)'}  {reason}  by {by}"
            for each in businesses_called(db, business).values()
            for held, placed, by, reason in in_force(db, each)
        ]
    typer.echo(inert("\n".join(lines)) or "There are no holds.")


def _add(database: "Database", business: "Business", addresses: list[str]) -> None:
    """It works without the secret key, so that nobody goes on being texted because a key is lost."""
    from bot.features.records.do_not_contact import add
    from bot.features.records.secret import try_to_unlock

    with database.read() as db, suppress(SettingError):
        try_to_unlock(db, Environment())
    added = add(database, business, addresses, by=author(), now=datetime.now(UTC))
    typer.echo(f"Added to the do-not-contact list: {added:,}. On it already: {len(set(addresses)) - added:,}.")


def _spelled(business: "Business", typed: list[str]) -> list[str]:
    from bot.features.importing.do_not_contact import address_in

    try:
        return [address_in(each, business.country) for each in typed]
    except ValueError as error:
        fail(f"Nothing was changed: {error}")


@listing.command("import")
def import_list(
    file: Annotated[Path, typer.Argument(help="A CSV or xlsx file, or plain text with an address on each line.")],
    business: Which = None,
) -> None:
    """Add every address in a file. If any cannot be read, none is added."""
    from bot.features.importing.do_not_contact import read_addresses

    with _opened_at(business, with_key=False) as (database, at):
        _add(database, at, read_addresses(file, at.country))


@listing.command()
def add(addresses: Addresses, business: Which = None) -> None:
    """Add addresses."""
    with _opened_at(business, with_key=False) as (database, at):
        _add(database, at, _spelled(at, addresses))


@listing.command()
def remove(address: str, business: Which = None) -> None:
    """Take an address off. An opt-out of their own still stands."""
    from bot.features.records.do_not_contact import remove

    with _opened_at(business) as (database, at):
        by, now = author(), datetime.now(UTC)
        [spelled] = _spelled(at, [address])
        if not database.write(lambda db: remove(db, at, spelled, by=by, now=now)):
            fail(f"{address} is not on the do-not-contact list")
    say(f"{address} is off the do-not-contact list.")


@listing.command("list")
def list_addresses(
    business: Which = None, unmasked: Annotated[bool, typer.Option("--unmasked", help="Show them whole.")] = False
) -> None:
    """Show the list, with the date that each was added."""
    from bot.features.records.masking import masked_block
    from storage import blocks

    with _opened_at(business, with_key=False) as (database, at), database.read() as db:
        for block in (each for each in blocks.each(db, at.id) if each.reason == blocks.LISTED):
            typer.echo(f"{at.local(block.since):%Y-%m-%d}  {masked_block(block.address, masked=not unmasked)}")
