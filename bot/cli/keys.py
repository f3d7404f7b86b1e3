"""Commands that connect other systems: API keys for calls in, and webhooks for calls out."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.opening import Which, opened_business
from bot.cli.terminal import say
from bot.refusal import Refusal

if TYPE_CHECKING:
    from storage.database import Connection
    from storage.webhooks import Webhook

app = typer.Typer(name="keys", help="Make, list or revoke API keys. For the secret key: key.")
hooks = typer.Typer(name="webhooks", help="Add, list or remove outgoing webhooks.")

Id = Annotated[str, typer.Argument(help="Its id, as 'list' shows it.")]

_SCOPE = typer.Option(help="What it may do, like events:write, or 'all'. Repeat it for more.")
_EVENT = typer.Option(help="A ledger event, or a pattern like 'booking.*'. Repeat it for more. Default: all.")


def _each(given: list[str] | None) -> list[str]:
    return [word for words in given or () for word in words.replace(",", " ").split()]


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="The system that will use it, as the ledger will name it.")],
    scope: Annotated[list[str] | None, _SCOPE] = None,
    per_second: Annotated[int, typer.Option(min=1, max=100_000, help="Its limit on requests.")] = 1000,
    business: Which = None,
) -> None:
    """Make a key, and print it this once."""
    from bot.features.connect.keys import make_key

    with opened_business(business) as (runtime, tenant):
        key, token = runtime.database.write(
            lambda db: make_key(db, tenant.business.id, name, _each(scope), per_second, runtime.clock())
        )
    typer.echo(token)
    typer.echo(f"Key {key.id} may use {', '.join(key.scopes)}. Keep it now: it cannot be shown again.", err=True)


@app.command("list")
def list_keys(business: Which = None) -> None:
    """Show the keys that are in force."""
    from storage import api_keys

    with opened_business(business) as (runtime, tenant), runtime.database.read() as db:
        keys = [key for key in api_keys.of_business(db, tenant.business.id) if not key.revoked]
    for key in keys:
        made = f"{tenant.business.local(key.created):%Y-%m-%d}"
        say(f"{key.id}  {made}  {key.name}: {', '.join(key.scopes)}; {key.per_second} a second")
    if not keys:
        typer.echo("There are no keys. Make one with: textdesk keys create NAME --scope events:write")


@app.command()
def revoke(id: Id, business: Which = None) -> None:
    """Stop a key from working, at once."""
    from storage import api_keys

    with opened_business(business) as (runtime, tenant):
        with runtime.database.read() as db:
            found = {key.id: key for key in api_keys.of_business(db, tenant.business.id)}.get(id)
        if found is None:
            raise Refusal("no key has that id. See them with: textdesk keys list")
        runtime.database.write(lambda db: api_keys.revoke(db, id, runtime.clock()))
    say(f"The key of {found.name} no longer works.")


@hooks.command()
def add(
    url: Annotated[str, typer.Argument(help="Where to post each event.")],
    event: Annotated[list[str] | None, _EVENT] = None,
    unmasked: Annotated[bool, typer.Option("--unmasked", help="Send names, numbers and texts whole.")] = False,
    business: Which = None,
) -> None:
    """Post ledger entries to an address from now on, and print the secret that signs them."""
    from bot.features.connect.webhooks import add_webhook, secret_of

    with opened_business(business) as (runtime, tenant):
        webhook = runtime.database.write(
            lambda db: add_webhook(db, tenant.business.id, url, _each(event), runtime.clock(), masked=not unmasked)
        )
        with runtime.database.read() as db:
            typer.echo(secret_of(db, webhook))
    typer.echo(f"Webhook {webhook.id} is added. Check each request's signature with that secret.", err=True)


@hooks.command("list")
def list_webhooks(business: Which = None) -> None:
    """Show the webhooks, and how their deliveries are going."""
    from storage import webhooks

    with opened_business(business) as (runtime, tenant), runtime.database.read() as db:
        found = [(each, webhooks.count_waiting(db, each.id)) for each in webhooks.of_business(db, tenant.business.id)]
    for each, waiting in found:
        fault = f"; failing: {each.last_fault}" if each.last_fault else ""
        events = ", ".join(each.events) + ("" if each.masked else ", unmasked")
        say(f"{each.id}  {each.url} ({events}): {waiting} waiting, {each.given_up} given up{fault}")
    if not found:
        typer.echo("There are no webhooks. Add one with: textdesk webhooks add URL")


@hooks.command()
def secret(id: Id, business: Which = None) -> None:
    """Print the secret that signs a webhook's requests. It changes when the secret key does."""
    from bot.features.connect.webhooks import secret_of

    with opened_business(business) as (runtime, tenant), runtime.database.read() as db:
        typer.echo(secret_of(db, _webhook(db, tenant.business.id, id)))


def _webhook(db: "Connection", business: str, id: str) -> "Webhook":
    from storage import webhooks

    if (found := webhooks.get(db, id)) is None or found.business != business:
        raise Refusal("no webhook has that id. See them with: textdesk webhooks list")
    return found


@hooks.command()
def remove(id: Id, business: Which = None) -> None:
    """Stop posting to an address, and drop what was waiting for it."""
    from storage import webhooks

    with opened_business(business) as (runtime, tenant):
        runtime.database.write(lambda db: webhooks.remove(db, _webhook(db, tenant.business.id, id).id))
    typer.echo("The webhook is removed.")
