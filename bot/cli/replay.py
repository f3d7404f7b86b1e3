"""The command that shows what an edit would have changed."""

from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.opening import business_meant, opened, workspace_in
from bot.cli.terminal import Folder, counted, inert, with_progress

if TYPE_CHECKING:
    from bot.business.settings import Business
    from bot.rehearsal.replay import Beat, Difference

app = typer.Typer()


@app.command()
def replay(
    folder: Folder,
    days: Annotated[int, typer.Option(min=1, max=14, help="How far back to go.")] = 7,
    turns: Annotated[int, typer.Option(min=1, help="At most this many of the latest turns.")] = 5000,
) -> None:
    """Play recent real conversations against the edited workspace, and show where each first differs."""
    from bot.rehearsal import replay
    from bot.runtime.runtime import real_time
    from bot.workspace.publishing import open_version
    from storage import businesses

    edited, now = workspace_in(folder), real_time()
    with opened() as database:
        with database.read() as db:
            business = business_meant(db, folder, None)
            in_force = open_version(db, business, businesses.current_versions(db)[business], "")
        threads = replay.recent_threads(database, business, now - timedelta(days=days), turns)
    results = list(with_progress(replay.replay(threads, in_force, edited, now), "Replaying", len(threads)))
    differences = [result.difference for result in results if result.difference]
    for difference in differences:
        typer.echo(inert("\n".join(_lines(in_force.business, difference))) + "\n")
    followed, passed_over = sum(each.followed for each in results), sum(each.passed_over for each in results)
    verdict = f"{len(differences):,} would differ" if differences else "no difference"
    if threads:
        replayed = f"{counted(followed, 'turn')} of {counted(len(results), 'thread')}"
        typer.echo(f"Replayed {replayed} against version {in_force.version}: {verdict}.")
    else:
        typer.echo(f"There has been no conversation to replay in {counted(days, 'day')}.")
    if passed_over:
        typer.echo(f"Left out {counted(passed_over, 'turn')} that began earlier, or that this version cannot retrace.")
    if unseen := replay.changes_not_shown(in_force, edited):
        typer.echo(
            f"This edit also changes what a replay cannot show: {'; '.join(unseen)}. "
            f"Try that with: textdesk chat {folder}"
        )


def _lines(business: "Business", difference: "Difference") -> Iterator[str]:
    now, edited = difference.now, difference.edited
    first = min(filter(None, (now, edited)), key=lambda beat: beat.at)
    yield f"{difference.who}, {business.local(first.at):%a %d %b %H:%M}"
    for earlier in difference.before:
        yield from (_indented(mark, text) for mark, text in ((">", earlier.heard), ("<", earlier.said)) if text)
    if first.heard:
        yield _indented(">", first.heard)
    for mark, beat, other in (("-", now, edited), ("+", edited, now)):
        if beat is None or (beat.at > first.at and beat.heard):
            yield _indented(mark, "(nothing)")
        else:
            yield from (_indented(mark, line) for line in _what_happens(business, beat, other, first))


def _what_happens(business: "Business", beat: "Beat", other: "Beat | None", first: "Beat") -> Iterator[str]:
    if beat.at != first.at:
        yield f"(nothing until {business.local(beat.at):%a %d %b %H:%M:%S})"
    if beat.where:
        yield f"[{beat.where}]"
    if other is None or beat.did != other.did:
        yield from beat.did
    if beat.said:
        yield beat.said
    if beat.is_cut_off:
        yield "(what that action would have given is not known, so the replay stops here)"
    elif beat.fault:
        yield f"(the turn fails: {beat.fault})"
    elif not beat.said:
        yield "(says nothing)"


def _indented(mark: str, text: str) -> str:
    return f"  {mark} " + text.replace("\n", "\n    ")
