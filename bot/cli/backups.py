"""Commands that take a backup, and restore one."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, inert
from bot.environment import Environment

app = typer.Typer()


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
    typer.echo(
        inert(
            f"The database is backed up in {file}. It holds clients' numbers and texts, so guard it.\n"
            "The secret key and the workspace folders are not in it. Keep those too, with the key in another place."
        )
    )
