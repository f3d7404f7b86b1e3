"""Finding what is wrong with an installation."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import counted, inert
from bot.environment import Environment

app = typer.Typer()

_FOLDERS = typer.Argument(metavar="DIR...", help="The workspaces. Default: every business in the database.")
_TRY_PAYMENT = typer.Option("--try-payment", help="Also take a test payment, and refund it. Needs a Stripe test key.")
_TRY_TEXT = typer.Option(metavar="NUMBER", help="Also send a real text to your own phone, and follow its delivery.")
_COLOURS = {"ok": "green", "problem": "red", "unchecked": "yellow", "to do": "cyan"}


@app.command()
def doctor(
    folders: Annotated[list[Path] | None, _FOLDERS] = None,
    try_payment: Annotated[bool, _TRY_PAYMENT] = False,
    try_text: Annotated[str | None, _TRY_TEXT] = None,
) -> None:
    """Check the settings, database, workers, public URL and providers, and say how to fix what is wrong."""
    from bot.doctor.examination import examine
    from bot.doctor.trials import Trials
    from bot.runtime.runtime import real_time

    counts: Counter[str] = Counter()
    for subject, finding in examine(folders or [], Environment(), real_time(), Trials(try_payment, try_text)):
        counts[finding.state] += 1
        state = typer.style(f"{finding.state:<10}", fg=_COLOURS[finding.state])
        typer.echo(state + inert(f"{subject}: {finding.text}"))
    problems = counted(counts["problem"], "problem") if counts["problem"] else "No problems"
    typer.echo(f"\n{problems}, {counts['ok']} ok, {counts['unchecked']} unchecked.")
    raise typer.Exit(1 if counts["problem"] else 0)
