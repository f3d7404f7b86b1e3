"""Looking a draft over, replaying and publishing it, and going back to an earlier version."""

import time
from collections.abc import Callable
from typing import Any

from flask import abort, request
from werkzeug import Response

from bot.refusal import Refusal
from bot.rehearsal import replay
from bot.web.console.context import Console
from bot.web.console.flows.listing import draft_of
from bot.web.console.routes import OWNER, form, page
from bot.workspace import editing
from bot.workspace.drafts import Draft, mark_of
from bot.workspace.faults import WorkspaceError
from bot.workspace.publishing import Edit
from bot.workspace.refusals import Stale, Unconfirmed
from bot.workspace.versions import PublishingError, difference
from storage.businesses import Version
from storage.drafts import Change

REPLAY_SECONDS = 2.0  # Someone is waiting for the page, and clients' texts share its process.
LONGEST_NOTE = 200
_VERSIONS_A_PAGE = 50


def _difference_in(draft: Draft, file: str) -> str:
    """A shipped flow is compared as if it were the owner's, so that a copy shows only what was changed in it."""
    before, after = draft.in_force(file), draft.files.get(file, draft.as_shipped(file))
    return difference({file: before or ""}, {file: after or ""}, "published", "draft")


def _review(console: Console, draft: Draft, **more: Any) -> str:
    found = draft.review()
    return console.render(
        "flows/review.html",
        draft=draft,
        changes=[(each, _difference_in(draft, file)) for file, each in draft.pending.items()],
        faults=found.faults,
        warnings=[warning for warning in found.warnings if warning.file in draft.pending],
        reviewed=mark_of([draft.version, draft.files]),
        longest_note=LONGEST_NOTE,
        **more,
    )


@page("/flows/draft", OWNER)
def review_draft(console: Console) -> str:
    return _review(console, draft_of(console))


@form("/flows/draft/discard", OWNER)
def discard_change(console: Console) -> Response:
    draft_of(console).discard(request.form["file"])
    return console.done("That change was discarded.", "review_draft")


@form("/flows/draft/keep", OWNER, shown_on=review_draft)
def keep_change(console: Console) -> Response:
    draft = draft_of(console)
    if pending := draft.pending.get(request.form["file"]):
        draft.save(Change(pending.file, request.form.get("settles", 0, type=int), pending.text))
    return console.done("Yours will replace what was published.", "review_draft")


@form("/flows/draft/replay", OWNER, shown_on=review_draft)
def replay_draft(console: Console) -> str:
    draft = draft_of(console)
    if (workspace := draft.review().workspace) is None:
        raise Refusal("mend the draft's faults first")
    threads = replay.recent_threads(console.runtime.database, console.business.id, console.now - replay.RECENT)
    done = max(0, request.form.get("done", 0, type=int))
    # Oldest first, so that a thread which begins meanwhile does not shift the place to go on from.
    replayed, until = [], time.monotonic() + REPLAY_SECONDS
    for result in replay.replay(threads[done:], console.tenant, workspace, console.now):
        replayed.append(result)
        if time.monotonic() >= until:
            break
    done += len(replayed)
    return _review(console, draft, replayed=replayed, done=done, left=max(0, len(threads) - done))


@form("/flows/draft/publish", OWNER, shown_on=review_draft)
def publish_draft(console: Console) -> Response | str:
    draft = draft_of(console)
    if not draft.pending:
        raise Refusal("there is nothing to publish")
    if request.form.get("reviewed") != mark_of([draft.version, draft.files]):
        raise Refusal("something has changed since you opened this page, so nothing was published. Look it over again")
    note = " ".join(request.form.get("note", "").split())[:LONGEST_NOTE]
    return _published(console, lambda confirmed: draft.publish(note or None, confirmed))


def _published(console: Console, publish: Callable[[str | None], int]) -> Response | str:
    """If bookings would change, the same form is offered again with their list."""
    try:
        version = publish(request.form.get("confirmed"))
    except Unconfirmed as refusal:
        return console.render("flows/affected.html", refusal=refusal)
    except Stale:
        raise Refusal("someone has just published, so nothing was changed. Look it over again") from None
    except (WorkspaceError, PublishingError) as error:
        raise Refusal(f"nothing was published.\n{error}") from None
    return console.done(f"Version {version} is live. Conversations under way finish as they began.", "flow_history")


@page("/flows/history", OWNER)
def flow_history(console: Console) -> str:
    history = editing.history(console.runtime, console.business.id)
    before = request.args.get("before", history[0].number + 1, type=int)
    shown = [version for version in history if version.number < before][:_VERSIONS_A_PAGE]
    return console.render("flows/history.html", draft=draft_of(console), versions=shown)


def _version(console: Console, number: int) -> Version:
    history = editing.history(console.runtime, console.business.id)
    return next((each for each in history if each.number == number), None) or abort(404, "There is no such version.")


@page("/flows/history/<int:number>", OWNER)
def flow_version(console: Console, number: int) -> str:
    version, draft = _version(console, number), draft_of(console)
    files = editing.files_of(console.runtime, console.business.id, number)
    earlier = editing.files_of(console.runtime, console.business.id, number - 1) if number > 1 else files

    def between(old: dict[str, str], new: dict[str, str]) -> str:
        shipped = {file: text for file in old.keys() ^ new.keys() if (text := draft.as_shipped(file))}
        return difference(shipped | old, shipped | new, "before", "after")

    return console.render(
        "flows/version.html",
        version=version,
        draft=draft,
        changed=between(earlier, files),
        going_back=between(draft.published, files),
        is_like_now=files == draft.published,
    )


@form("/flows/history/<int:number>", OWNER, shown_on=flow_version)
def roll_back_to(console: Console, number: int) -> Response | str:
    version, business = _version(console, number), console.business.id
    if (based_on := request.form.get("based_on", 0, type=int)) < 1:
        raise Refusal("that page is from no version of this business. Look it over again")

    def roll_back(confirmed: str | None) -> int:
        edit = Edit(based_on=based_on, author=console.user.name, confirmed=confirmed)
        return editing.roll_back(console.runtime, business, version.number, edit).version

    return _published(console, roll_back)
