"""Commands for the installation's secret key."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.opening import opened
from bot.cli.publishing import author
from bot.cli.terminal import fail, say
from bot.environment import Environment

if TYPE_CHECKING:
    from bot.features.records.signing import PublicKey
    from storage.database import Connection, Database

app = typer.Typer(name="key", help="Change the secret key, or show its history. For API keys: keys.")

_WHAT_A_LOSS_COSTS = """\
Without the old key, the ledger, its seals, earlier bundles and the opt-outs of all current contacts are kept. But:
- People who were erased after they had opted out or been put on the do-not-contact list are no longer recognised, and
  could be texted if they are added again (blocks: {blocks:,}). Import your do-not-contact list again.
- The old key cannot endorse the change, so the earlier ledger is vouched for as it stands now. If you kept the
  public key, check the ledger with it first, since it cannot be used afterwards: textdesk verify --public-key FILE
If the old key turns up, those people are recognised again after: textdesk key rotate --found FILE"""


@app.command()
def rotate(
    lost: Annotated[bool, typer.Option("--lost", help="The key in use is lost for good.")] = False,
    found: Annotated[Path | None, typer.Option(metavar="FILE", help="A key that was lost, and has turned up.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="With --lost, do not ask first.")] = False,
) -> None:
    """Change the secret key, on the record. Earlier seals and bundles still verify."""
    from bot.features.records import rotation, sealing, secret
    from storage import blocks

    environment = Environment()
    if lost and found:
        fail("Give either --lost or --found")
    with opened(with_key=False) as database:
        with database.read() as db:
            old, in_force = _key_in_use(db), secret.secret_in_force(db, environment)
            if not in_force and not lost:
                fail(f"Nothing was changed: {secret.why_locked(db, environment)}")
            secret.try_to_unlock(db, environment)
            hidden = blocks.count_hidden(db)
            at_hand = _secrets_at_hand(db, in_force, found) if in_force else []
        if in_force and in_force == secret.find_new_secret(environment):
            typer.echo("The key has been changed already, so it is not changed again.")
            _finish(database, environment)
            if found:
                fail(f"The key in {found} has not been used. Finish the last change as above, and run this again")
            return
        if in_force and lost:
            fail("Nothing was changed: the key is here, so leave out --lost")
        _refuse_without_a_new_key(environment)
        if lost:
            _confirm_the_loss(hidden, yes=yes)
        new = secret.find_new_secret(environment) or secret.make_key_file(secret.new_key_file(environment))
        made = rotation.change_key(database, old, new, at_hand=at_hand, by=author(), now=datetime.now(UTC))
        typer.echo(f"The key is changed, and seal {made.number} records that.")
        if found:
            typer.echo("The erased people whom the lost key recognised are blocked again.")
        _finish(database, environment)
        if environment.seal_file:
            try:
                sealing.append(environment.seal_file, made.body)
            except OSError as error:
                fail(f"The seal was stored, but TEXTDESK_SEAL_FILE cannot be written: {error.strerror}")


def _secrets_at_hand(db: "Connection", in_force: bytes, found: Path | None) -> list[bytes]:
    from bot.features.records import rotation, secret

    if found is None:
        return [in_force]
    once_lost = secret.secret_in(found) or fail(f"There is no file at {found}")
    rotation.refuse_unless_lost(db, in_force, once_lost)
    return [in_force, once_lost]


def _refuse_without_a_new_key(environment: Environment) -> None:
    """Textdesk can make a new key only if it keeps the key in a file of its own."""
    from bot.features.records.secret import KEY, NEW_KEY

    if environment.get(KEY) and not environment.get(NEW_KEY):
        fail(
            "Nothing was changed. Make a new key with 'openssl rand -hex 32', and keep it with your other secrets. "
            f"Then set {NEW_KEY} to it, here and for every server and worker, and run this again"
        )


def _confirm_the_loss(blocks: int, *, yes: bool) -> None:
    typer.echo(_WHAT_A_LOSS_COSTS.format(blocks=blocks))
    if not yes and sys.stdin.isatty():
        typer.confirm("Replace the key?", abort=True)


def _key_in_use(db: "Connection") -> "PublicKey":
    from bot.features.records.signing import PublicKey
    from storage.secret_key import fingerprint

    return PublicKey(fingerprint(db) or fail("This database has not been used with a secret key yet"))


def _finish(database: "Database", environment: Environment) -> None:
    from bot.features.records import secret
    from storage import businesses, webhooks

    if environment.get(secret.NEW_KEY):
        steps = [f"Set {secret.KEY} to the new key for every process, unset {secret.NEW_KEY}, and restart them."]
        steps.append("Keep the old key for as long as you keep backups from before now, which need it.")
    else:
        kept = secret.move_new_key_into_place(environment)
        steps = [f"Back up the new key, which is in {environment.key_file}, and copy it to any other machine."]
        if kept:
            steps.append(f"Keep {kept}, which was there before, for as long as a backup or another database needs it.")
    steps.append("Take a new backup: textdesk backup FILE")
    steps.append("Give whoever checks your bundles the new public key: textdesk public-key")
    with database.read() as db:
        steps += [
            f"Give the receiver at {each.url} its new secret: textdesk webhooks secret {each.id} --business {business}"
            for business in businesses.current_versions(db)
            for each in webhooks.of_business(db, business)
        ]
    say("\n".join(["Now:", *(f"- {step}" for step in steps)]))


@app.command()
def history() -> None:
    """Show the public half of each key that the database has had, and when it was changed."""
    from bot.features.records.key_history import KeyHistory

    with opened(with_key=False) as database, database.read() as db:
        found = KeyHistory(db, _key_in_use(db))
    for number, (key, end) in enumerate(zip(found.keys, [*found.changes, "It is in use."], strict=True), start=1):
        say(f"{number}  {key.hex}  {end}")
    if found.broken:
        fail(f"The history is broken at {found.broken}.")
