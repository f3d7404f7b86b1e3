"""Commands for versions. They act on the server's database, and every running process follows within a second."""

import getpass
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli.opening import Which, business_meant, opened, workspace_in
from bot.cli.terminal import Folder, fail, faults_reported, inert, say
from bot.environment import Environment

if TYPE_CHECKING:
    from bot.workspace.publishing import Edit

T = TypeVar("T")

app = typer.Typer()

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Change any bookings listed, and tell their clients.")]
Note = Annotated[str | None, typer.Option("--note", "-m", help="Why, for the list of versions.")]


def author() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "the command line"


def _folder_and_versions(words: list[str] | None, most: int) -> tuple[Path | None, list[int]]:
    numbers = [int(word) for word in words or () if word.isdecimal()]
    paths = [Path(word) for word in words or () if not word.isdecimal()]
    if len(paths) > 1 or len(numbers) > most:
        fail("That is too many arguments. See --help")
    if paths and not (paths[0] / "business.yaml").exists():
        fail(f"{paths[0]} is neither a version's number nor a folder with a business.yaml")
    return next(iter(paths), None), numbers


def show_difference(difference: str) -> None:
    for line in difference.splitlines():
        typer.secho(inert(line), fg={"+": "green", "-": "red", "@": "cyan"}.get(line[:1]))


def once_confirmed(publish: Callable[["Edit"], T], note: str | None, *, yes: bool) -> T:
    """Publish, after listing any bookings that it changes and asking."""
    from bot.workspace.publishing import Edit
    from bot.workspace.refusals import Unconfirmed

    token = None
    while True:
        try:
            return publish(Edit(author=author(), note=note, confirmed=token))
        except Unconfirmed as refusal:
            listed = [*refusal.concerns, *map(str, [*refusal.affected, *refusal.also_told])]
            say("\n  ".join([f"{refusal}:", *listed]))
            telling = " and tell these clients" if refusal.affected else ""
            if not yes and not sys.stdin.isatty():
                fail(f"Nothing was changed. To go ahead{telling}, add --yes")
            if not yes and not typer.confirm(f"Go ahead{telling}?"):
                fail("Nothing was changed.")
            token = refusal.token


@app.command()
def publish(
    path: Folder,
    yes: Yes = False,
    note: Note = None,
    force: Annotated[bool, typer.Option("--force", help="Even if that undoes a newer edit.")] = False,
    new: Annotated[bool, typer.Option("--new", help="It is another business, and takes over no records.")] = False,
) -> None:
    """Check a workspace and put it into force. Conversations under way finish on their own version."""
    from bot.features.payments.gateways import refuse_unpayable
    from bot.runtime.runtime import real_time
    from bot.workspace import copies
    from bot.workspace.checks.warnings import warnings_about
    from bot.workspace.identity import left_behind
    from bot.workspace.refusals import Stale
    from storage import businesses

    workspace = workspace_in(path)
    with faults_reported():
        refuse_unpayable(workspace.business, Environment())
    for warning in warnings_about(path, workspace, real_time()):
        say(f"Warning: {warning}", err=True)

    with opened(create=True) as database:
        with database.read() as db:
            before = businesses.current_versions(db).get(workspace.business.id)
            refusal = left_behind(db, {path: workspace.business}).get(path)
        if refusal and not new:
            fail(f"Nothing was changed. {refusal}")
        if new and before and not refusal:
            fail(
                f"Nothing was changed. '{workspace.business.id}' is already published, so this would take over its "
                "records. Give a new business an 'id:' of its own in business.yaml"
            )

        def store(edit: "Edit") -> int:
            return database.write(lambda db: copies.publish_copy(db, path, workspace, real_time(), edit, force=force))

        try:
            version = once_confirmed(store, note, yes=yes)
        except Stale as stale:
            show_difference(stale.difference)
            fail(f"Nothing was changed. {stale}.\nRun 'textdesk pull {path}' first or, to undo that, add --force")
    name = workspace.business.name
    if version == before:
        say(f"Nothing is new: {name} is on version {version}.")
    else:
        say(f"Published version {version} of {name}.")


@app.command()
def versions(path: Annotated[Path | None, typer.Argument(metavar="[DIR]")] = None, business: Which = None) -> None:
    """List what has been published, the newest first."""
    from storage import businesses

    path, _ = _folder_and_versions([str(path)] if path else None, 0)
    with opened() as database, database.read() as db:
        history = businesses.history(db, business_meant(db, path, business))
    width = max(len(version.author or "") for version in history)
    for version in history:
        mark, when = "*" if version is history[0] else " ", f"{version.published.astimezone():%Y-%m-%d %H:%M %z}"
        say(f"{mark} {version.number:>3}  {when}  {version.author or '':<{width}}  {version.note or ''}")


@app.command()
def diff(
    words: Annotated[list[str] | None, typer.Argument(metavar="[DIR] [VERSION] [VERSION]")] = None,
    business: Which = None,
) -> None:
    """Show how a folder differs from what is published, or one version from another. With neither, the last edit."""
    from bot.workspace import folder
    from bot.workspace.versions import before_last_edit, difference, files_in
    from storage import businesses

    path, numbers = _folder_and_versions(words, 2)
    with opened() as database, database.read() as db:
        id = business_meant(db, path, business)
        current = businesses.current_versions(db)[id]
        numbers = numbers or [current if path else before_last_edit(db, id)]
        sides = [(files_in(db, id, number), f"version {number}") for number in [*numbers, current][:2]]
        if path and len(numbers) == 1:
            sides[1] = folder.own_files(path), str(path)
    (old, old_label), (new, new_label) = sides
    show_difference(difference(old, new, old_label, new_label) or f"{old_label.title()} and {new_label} are the same.")


@app.command()
def rollback(
    words: Annotated[list[str] | None, typer.Argument(metavar="[DIR] [VERSION]")] = None,
    yes: Yes = False,
    note: Note = None,
    business: Which = None,
) -> None:
    """Publish an earlier version again: by default, the one before the last edit. No folder is changed."""
    from dataclasses import replace

    from bot.features.payments.gateways import refuse_unpayable
    from bot.runtime.runtime import real_time
    from bot.workspace.editing import draft
    from bot.workspace.publishing import store
    from bot.workspace.versions import before_last_edit, files_in
    from storage import businesses

    path, numbers = _folder_and_versions(words, 1)
    with opened() as database:
        with database.read() as db:
            id = business_meant(db, path, business)
            current, to = businesses.current_versions(db)[id], numbers[0] if numbers else before_last_edit(db, id)
            workspace = draft(files_in(db, id, to))
        refuse_unpayable(workspace.business, Environment())

        def publish_again(edit: "Edit") -> int:
            return database.write(lambda db: store(db, workspace, real_time(), replace(edit, based_on=current)))

        version = once_confirmed(publish_again, note or f"Rolled back to version {to}", yes=yes)
    if version == current:
        typer.echo(f"Nothing is new: version {current} is already as version {to} was.")
    else:
        typer.echo(f"Published version {version}, as version {to} was. To match it, run: textdesk pull {path or 'DIR'}")


@app.command()
def pull(
    path: Folder,
    force: Annotated[bool, typer.Option("--force", help="Where edits clash, set yours aside as NAME.mine.")] = False,
    business: Which = None,
) -> None:
    """Bring a folder up to date with what is published, keeping its own edits. A new folder gets a whole copy."""
    from bot.workspace import copies

    with opened() as database:
        pulled = database.write(lambda db: copies.pull(db, path, business_meant(db, path, business), force=force))
    say(f"{path} has version {pulled.version}. Files changed: {', '.join(pulled.changed) or 'none'}")
    if pulled.unpublished:
        say(f"It also has edits of its own, not yet published, in: {', '.join(pulled.unpublished)}")
    for name in pulled.set_aside:
        say(f"Your {name} clashed, and is now {name}.mine")
