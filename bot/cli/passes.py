"""Commands for passes and fees. They act on the server's database, and its worker sends whatever follows."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.importing import Column, Dates, DryRun, Sheet, choices_asked_for, columns_chosen, show_columns
from bot.cli.opening import Which, opened_business, opened_for_client
from bot.cli.staff import Address
from bot.cli.terminal import say, with_progress

app = typer.Typer(name="passes", help="Grant, list and import passes, and waive fees.")

_BY = "staff"


@app.command()
def grant(
    address: Address,
    kind: Annotated[str, typer.Argument(metavar="PASS", help="As business.yaml names it.")],
    business: Which = None,
) -> None:
    """Give a client a pass or a membership."""
    from bot.features.payments.staff_payments import at_address, grant_pass

    with opened_for_client(business, address) as (runtime, tenant, address):
        at_address(runtime, tenant, address, lambda turn: grant_pass(turn, kind, by=_BY))
    say(f"{address} now has: {tenant.business.passes[kind].name}")


@app.command("list")
def list_(address: Address, business: Which = None) -> None:
    """Show what a client can book with."""
    from bot.features.payments import wallet
    from storage import contacts, passes

    with opened_for_client(business, address) as (runtime, tenant, address), runtime.database.read() as db:
        contact = contacts.find(db, tenant.business.id, address)
        found = passes.open_to(db, contact.id, runtime.clock()) if contact else []
    for held in found:
        balance = wallet.balance_of(tenant.business, held, runtime.clock())
        left = "unlimited" if balance.credits is None else f"{balance.credits} left"
        until = f", until {balance.last_day}" if balance.last_day else ""
        paused = f", paused until {balance.paused_until}" if balance.paused_until else ""
        on_account = f"On account: {wallet.money_in(held).amount} {held.currency}" if held.currency else None
        say(on_account or f"{balance.name}: {left}{until}{paused}")
    if not found:
        typer.echo("They have no pass or credit.")


@app.command()
def waive(
    address: Address, reference: Annotated[str, typer.Argument(help="The booking's reference.")], business: Which = None
) -> None:
    """Give back the fee that was kept for a late cancellation or a no-show."""
    from bot.features.payments.staff_payments import at_address, waive_fees

    with opened_for_client(business, address) as (runtime, tenant, address):
        at_address(runtime, tenant, address, lambda turn: waive_fees(turn, reference, by=_BY))
    typer.echo("The fee is waived, and the client will be told.")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="CSV or xlsx, with the columns phone, pass, credits and expires.")],
    dry_run: DryRun = False,
    dates: Dates = None,
    sheet: Sheet = None,
    column: Column = None,
    business: Which = None,
) -> None:
    """Bring in clients' passes from another system. A file with any fault changes nothing."""
    from bot.features.importing.layout import settled_table
    from bot.features.importing.passes import COLUMNS, read_holdings, take_in
    from bot.features.importing.sheets import Spreadsheet
    from storage.parts import paced
    from storage.trying import try_out

    counts = Counter[str]()
    with opened_business(business) as (runtime, tenant), choices_asked_for():
        source, chosen = Spreadsheet.at(file, sheet), columns_chosen(column)
        show_columns(source, COLUMNS, chosen, tenant.business)
        holdings = read_holdings(settled_table(source, COLUMNS, chosen, tenant.business), tenant.business, dates)
        for part in paced(with_progress(holdings, "Importing", len(holdings))):
            work = partial(take_in, tenant=tenant, holdings=part, now=runtime.clock())
            counts += try_out(runtime.database, work) if dry_run else runtime.database.write(work)
    typer.echo("A dry run, so nothing was changed." if dry_run else f"Read {len(holdings):,} passes.")
    for what, count in counts.items():
        typer.echo(f"  {what}: {count:,}")
