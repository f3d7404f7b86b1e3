"""Commands for front-desk staff. They act on the server's database, and its worker sends whatever follows."""

from contextlib import suppress
from typing import Annotated

import typer

from bot.cli.opening import Which, opened_business, opened_for_client
from bot.cli.publishing import author
from bot.environment import SettingError
from bot.refusal import NeedsConfirming, Refusal

app = typer.Typer(name="staff", help="Hand a thread back, record an opt-out, or change a class.")

Address = Annotated[str, typer.Argument(help="The client's phone number, email address or Slack member ID.")]
Service = Annotated[str, typer.Argument(help="The service, as business.yaml names it.")]
Start = Annotated[str, typer.Argument(help="When the class starts, like '2027-03-11 18:00'.")]
Place = Annotated[str | None, typer.Option(help="The room, if two such classes start together.")]
Anyway = Annotated[bool, typer.Option("--anyway", help="Even if it clashes, or is outside the opening hours.")]


@app.command()
def hand_back(address: Address, business: Which = None) -> None:
    """End a handoff, so that the bot answers this client again."""
    from bot.features.clients import staff_threads

    with opened_for_client(business, address) as (runtime, tenant, address):
        staff_threads.hand_back(runtime, tenant, address)
    typer.echo("The bot has the thread again.")


@app.command()
def opt_out(address: Address, business: Which = None) -> None:
    """Record that a client asked, in person or by phone, not to be texted. It needs no secret key."""
    from bot.features.clients import staff_clients
    from bot.features.records import do_not_contact
    from bot.features.records.secret import try_to_unlock
    from storage.secret_key import KeyNotHeld

    with opened_for_client(business, address, with_key=False) as (runtime, tenant, number):
        with runtime.database.read() as db, suppress(SettingError):
            try_to_unlock(db, runtime.environment)
        try:
            staff_clients.record_opt_out(runtime, tenant, number)
        except KeyNotHeld:
            do_not_contact.add(runtime.database, tenant.business, [number], by=author(), now=runtime.clock())
            typer.echo(
                f"{number} will get no more texts. Without the secret key it cannot be told whether they were once "
                "erased, so they are on the do-not-contact list instead, which START does not lift."
            )
        else:
            typer.echo(f"{number} will get no more texts unless they send START.")


def _change(
    business: str | None,
    service: str,
    start: str,
    place: str | None,
    to: str | None = None,
    by: str | None = None,
    anyway: bool = False,
) -> None:
    from bot.features.booking import staff_classes
    from bot.rehearsal.script import parse_local

    with opened_business(business) as (runtime, tenant):
        if to == "" or (by is not None and not by.strip()):
            raise Refusal("the new time or teacher is empty")
        new_start = parse_local(to) if to else None
        try:
            booked = staff_classes.change_class(
                runtime, tenant, service, parse_local(start), place=place, to=new_start, substitute=by, anyway=anyway
            )
        except NeedsConfirming as doubt:
            raise Refusal(f"{doubt}. To do it all the same, add --anyway") from None
    typer.echo(f"Done. Bookings in that class: {booked}. Any client who cannot be told will show in the inbox.")


@app.command()
def cancel(service: Service, start: Start, place: Place = None, business: Which = None) -> None:
    """Cancel a class. Its clients are told, and offered other times."""
    _change(business, service, start, place)


@app.command()
def move(
    service: Service, start: Start, to: Start, place: Place = None, anyway: Anyway = False, business: Which = None
) -> None:
    """Move a class, with its bookings. Its clients are told, and can pick another time."""
    _change(business, service, start, place, to=to, anyway=anyway)


@app.command()
def substitute(
    service: Service, start: Start, teacher: str, place: Place = None, anyway: Anyway = False, business: Which = None
) -> None:
    """Give a class another teacher. Its clients are told."""
    _change(business, service, start, place, by=teacher, anyway=anyway)
