"""Commands for who may use the console."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.opening import Which, opened_business
from bot.cli.terminal import say

if TYPE_CHECKING:
    from bot.engine.tenant import Tenant
    from bot.runtime.runtime import Runtime
    from storage.users import User

app = typer.Typer(name="access", help="Print a link that signs someone in to the console, or revoke them.")

Name = Annotated[str, typer.Argument(help="Their name, as colleagues and transcripts will show it.")]

_ROLE = typer.Option(metavar="owner|staff|compliance", help="Default: owner for the first person, then staff.")
_WHERE_SERVE_LISTENS = "http://127.0.0.1:8000"


@app.command()
def invite(name: Name, role: Annotated[str | None, _ROLE] = None, business: Which = None) -> None:
    """Give someone access, and print their sign-in link."""
    from bot.features.users import access

    with opened_business(business) as (runtime, tenant):
        with runtime.database.read() as db:
            usual = "staff" if access.with_access(db, tenant.business.id) else "owner"
        _print_link(runtime, tenant, access.invite(runtime, tenant, name, access.role_named(role or usual)))


@app.command()
def link(name: Name, business: Which = None) -> None:
    """Print a new sign-in link for someone who has access."""
    from bot.features.users import access

    with opened_business(business) as (runtime, tenant):
        _print_link(runtime, tenant, access.user_named(runtime, tenant, name))


def _print_link(runtime: "Runtime", tenant: "Tenant", user: "User") -> None:
    from bot.features.users import access

    typer.echo(access.link_address(tenant.public_url or _WHERE_SERVE_LISTENS, access.new_link(runtime, user)))
    days = access.LINK_LASTS.days
    say(f"It signs {user.name} in to {tenant.business.name} as {user.role}: once, within {days} days.", err=True)
    if not tenant.public_url:
        typer.echo("TEXTDESK_PUBLIC_URL is not set. If the server is elsewhere, change the link's start.", err=True)


@app.command()
def revoke(name: Name, business: Which = None) -> None:
    """End someone's access at once, on every device."""
    from bot.features.users import access

    with opened_business(business) as (runtime, tenant):
        access.revoke(runtime, user := access.user_named(runtime, tenant, name))
    say(f"{user.name} no longer has access.")


@app.command("list")
def list_users(business: Which = None) -> None:
    """Show who has access."""
    from bot.features.users import access

    with opened_business(business) as (runtime, tenant), runtime.database.read() as db:
        present = access.with_access(db, tenant.business.id)
    for user in present:
        seen = f"last here {tenant.business.local(user.seen):%Y-%m-%d}" if user.seen else "has not signed in"
        say(f"{user.role:<11} {user.name} ({seen})")
    if not present:
        typer.echo("Nobody has access yet. Start with: textdesk access invite NAME")
