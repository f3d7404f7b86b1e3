"""Commands that take a backup, and restore one."""

import logging
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import fail, faults_reported, say
from bot.environment import Environment

if TYPE_CHECKING:
    from storage.database import Connection

app = typer.Typer()

_TWILIO = ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN")
_NOT_FINISHED = "The backup is loaded, but no server will start until you finish with: textdesk restore"


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file, like backup-2027-03-01.db.")]) -> None:
    """Copy the whole database into one file. Servers may go on running."""
    from storage.copying import write_backup
    from storage.database import UNUSABLE, Database

    try:
        with closing(Database(Environment().database_url)) as database:
            if not database.exists():
                fail(f"There is no database at {database.location}. Set TEXTDESK_DATABASE_URL to the server's")
            write_backup(database, file, datetime.now(UTC))
    except ModuleNotFoundError:
        fail("PostgreSQL needs its driver. Install Textdesk with the extra: pip install '.[postgres]'")
    except UNUSABLE as error:
        fail(f"No backup was taken: {str(getattr(error, 'orig', error)).splitlines()[0]}")
    say(
        f"The database is backed up in {file}. It holds clients' numbers and texts, so guard it.\n"
        "The secret key and the workspace folders are not in it. Keep those too, with the key in another place."
    )


@app.command()
def restore(
    file: Annotated[
        Path | None,
        typer.Argument(help="A backup. Leave it out to finish a restore, or after one made with other tools."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Drop all that the database has now.")] = False,
    key_lost: Annotated[bool, typer.Option("--key-lost", help="Load it though its secret key is lost.")] = False,
) -> None:
    """Load a backup, reconcile it with Twilio and Stripe, and list what a person must settle. Stop servers first."""
    from bot.channels.channel import Undelivered
    from bot.channels.gateway import Unanswered
    from bot.features.restore import restoring
    from bot.runtime.startup import open_runtime

    environment = Environment()
    _load(file, environment, replace=replace, key_lost=key_lost)
    if key_lost:
        typer.echo("The backup is loaded. Now run 'textdesk key rotate --lost', and then 'textdesk restore' to finish.")
        return
    # The list at the end says all that would be logged for staff.
    logging.disable(logging.WARNING)
    with faults_reported():
        runtime = open_runtime([], environment, is_restoring=True)
    with closing(runtime.database):
        with runtime.database.read() as db:
            unfinished = restoring.unfinished(db, runtime.clock())
        for business, taken in unfinished.items():
            tenant = runtime.tenants[business]
            if tenant.business.phone and not all(environment.get(name, business) for name in _TWILIO):
                fail(f"Without {' and '.join(_TWILIO)}, opt-outs since the backup cannot be fetched. {_NOT_FINISHED}")
            try:
                to_settle = restoring.finish(runtime, tenant, taken)
            except (Undelivered, Unanswered) as error:
                fail(f"A provider could not be asked what has happened since the backup ({error}). {_NOT_FINISHED}")
            say("\n  - ".join([f"{tenant.business.name} is restored. A person must settle these:", *to_settle]))
    typer.echo("Nothing has been sent. Start the server again.")


def _load(file: Path | None, environment: Environment, *, replace: bool, key_lost: bool) -> None:
    from bot.features.records.secret import secret_in_force
    from bot.features.restore import restoring
    from bot.runtime.startup import open_database
    from storage import jobs, secret_key
    from storage.copying import BackupError, last_sign_of_use, load_backup

    now = datetime.now(UTC)
    with faults_reported(), closing(open_database(environment, create=file is not None, with_key=False)) as database:
        with database.read() as db:
            if jobs.count_workers(db, now - jobs.PRESUMED_DEAD):
                fail("A server or a worker has used this database in the last 20 seconds. Stop them all, and try again")
            refusals, is_begun, taken = restoring.refusals_in(db), restoring.unfinished(db, now), last_sign_of_use(db)

        def begin(db: "Connection", taken: datetime) -> None:
            if not key_lost and secret_key.fingerprint(db) and not secret_in_force(db, environment):
                raise BackupError(
                    "the backup was taken with a secret key that is not in use here. Set TEXTDESK_SECRET_KEY to that "
                    f"key. 'textdesk key rotate' keeps earlier ones in {environment.key_file}.old-*. "
                    "If it is lost for good, add --key-lost"
                )
            restoring.begin(refusals, now, db, taken)

        if file:
            try:
                load_backup(file, database, then=begin, replace=replace)
            except BackupError as error:
                fail(f"Nothing was changed: {error}")
        elif not is_begun:
            if taken is None:
                fail("The database has never been used. Name the backup to load into it")
            database.write(lambda db: restoring.begin(restoring.Refusals(), now, db, taken))
