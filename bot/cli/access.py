"""Commands for who may use the console."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.opening import Which, at_desk
from bot.cli.terminal import inert

if TYPE_CHECKING:
    from bot.engine.desk import Desk
    from bot.office.office import Office
    from storage.users import User

app = typer.Typer()
commands = typer.Typer(help="Print a link that signs someone in to the console, or revoke them.", no_args_is_help=True)
app.add_typer(commands, name="access")

Name = Annotated[str, typer.Argument(help="Their name, as colleagues and transcripts will show it.")]

_ROLE = typer.Option(metavar="owner|staff|compliance", help="Default: owner for the first person, then staff.")
_WHERE_SERVE_LISTENS = "http://127.0.0.1:8000"


@commands.command()
def invite(name: Name, role: Annotated[str | None, _ROLE] = None, business: Which = None) -> None:
    """Give someone access, and print their sign-in link."""
    from bot.office.staff import access

    with at_desk(business) as (office, desk):
        with office.database.read() as db:
            usual = "staff" if access.with_access(db, desk.business.id) else "owner"
        _print_link(office, desk, access.invite(office, desk, name, access.role_named(role or usual)))


@commands.command()
def link(name: Name, business: Which = None) -> None:
    """Print a new sign-in link for someone who has access."""
    from bot.office.staff import access

    with at_desk(business) as (office, desk):
        _print_link(office, desk, access.user_named(office, desk, name))


def _print_link(office: "Office", desk: "Desk", user: "User") -> None:
    from bot.office.staff import access

    typer.echo(access.link_address(desk.public_url or _WHERE_SERVE_LISTENS, access.new_link(office, user)))
    about = (
        f"It signs {user.name} in to {desk.business.name} as {user.role}: once, within {access.LINK_LASTS.days} days."
    )
    typer.echo(inert(about), err=True)
    if not desk.public_url:
        typer.echo("TEXTDESK_PUBLIC_URL is not set. If the server is elsewhere, change the link's start.", err=True)


@commands.command()
def revoke(name: Name, business: Which = None) -> None:
    """End someone's access at once, on every device."""
    from bot.office.staff import access

    with at_desk(business) as (office, desk):
        access.revoke(office, user := access.user_named(office, desk, name))
    typer.echo(inert(f"{user.name} no longer has access."))


@commands.command("list")
def list_users(business: Which = None) -> None:
    """Show who has access."""
    from bot.office.staff import access

    with at_desk(business) as (office, desk), office.database.read() as db:
        present = access.with_access(db, desk.business.id)
    for user in present:
        seen = f"last here {desk.business.local(user.seen):%Y-%m-%d}" if user.seen else "has not signed in"
        typer.echo(inert(f"{user.role:<11} {user.name} ({seen})"))
    if not present:
        typer.echo("Nobody has access yet. Start with: textdesk access invite NAME")
