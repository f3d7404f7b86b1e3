"""Every check that applies to an installation, in order."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, nullcontext, suppress
from datetime import datetime
from http.client import InvalidURL
from itertools import starmap
from pathlib import Path

from bot.business.settings import Business
from bot.channels.settings import missing_settings
from bot.doctor.database import check_database, check_jobs
from bot.doctor.email import check_email
from bot.doctor.findings import Finding, ok, problem, unchecked
from bot.doctor.public_url import check_public_url
from bot.doctor.redis import check_redis
from bot.doctor.registration import check_blocked_texts
from bot.doctor.settings import check_settings
from bot.doctor.slack import check_slack
from bot.doctor.stripe import check_stripe
from bot.doctor.trials import Trials, try_payment, try_text
from bot.doctor.twilio import check_twilio
from bot.environment import Environment, SettingError
from bot.features.payments.gateways import SECRET_KEY, refuse_unpayable
from bot.workspace.business_file import read_business
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace
from storage import businesses
from storage.database import UNAVAILABLE, Database

Line = tuple[str, Finding]  # With what it is about.

_NO_BUSINESS = unchecked("providers", "no business was found. Name its folder: textdesk doctor DIR")
_QUOTED_SECRET = re.compile(r" is '.*[@?].*'\.", re.DOTALL)  # A URL's password or query.


def examine(folders: Sequence[Path], environment: Environment, now: datetime, trials: Trials) -> Iterator[Line]:
    """With no folders, it is for those in TEXTDESK_WORKSPACES, or else for every business in the database."""
    folders = folders or _listed_folders(environment)
    database, about_database = check_database(environment)
    with closing(database) if database else nullcontext():
        published = _published(database)
        read = [*map(_read_folder, folders)] or [*starmap(_read_published, published.items())]
        chosen = [business for business, _ in read if business]
        yield from _about("Workspace", [finding for _, finding in read] or [_NO_BUSINESS])
        ids = [business.id for business in chosen]
        yield from _about("Settings", check_settings(environment, sorted({*ids, *published})))
        yield from _about("Database", about_database)
        if redis_url := environment.get("TEXTDESK_REDIS_URL"):
            yield from _about("Redis", check_redis(redis_url))
        yield from _about("Jobs", check_jobs(database, ids, now))
        yield from _about("Public URL", check_public_url(environment, database, chosen))
        is_sound = all(finding.state == "ok" for finding in about_database)
        for business in chosen:
            checks = list(_providers(business, environment, database, now))
            if trials.text_to is not None:
                checks.append(("Trial", try_text(trials, environment, business, database if is_sound else None)))
            if trials.payment:
                checks.append(("Trial", try_payment(trials, environment, business, _public_url(environment))))
            for provider, findings in checks:
                yield from _about(f"{provider} ({business.id})" if len(chosen) > 1 else provider, findings)


def _listed_folders(environment: Environment) -> list[Path]:
    return [Path(folder) for folder in (environment.get("TEXTDESK_WORKSPACES") or "").split(os.pathsep) if folder]


def _about(subject: str, findings: Iterable[Finding]) -> Iterator[Line]:
    """A wrong setting ends one check, and not the rest."""
    try:
        for finding in findings:
            yield subject, finding
    except SettingError as error:
        yield subject, problem(_QUOTED_SECRET.sub(" is malformed.", str(error)))
    except (UnicodeError, InvalidURL):
        yield subject, problem("its URL has a host or a password that cannot be sent", "Look for a stray character")
    except UNAVAILABLE:
        yield subject, problem("the database stopped answering", "Run this again")


def _published(database: Database | None) -> dict[str, str]:
    """Gives each business's business.yaml."""
    if database is None:
        return {}
    with database.read() as db:
        current = businesses.current_versions(db).items()
        return {id: businesses.files_of(db, id, version)["business.yaml"] for id, version in current}


def _read_folder(folder: Path) -> tuple[Business | None, Finding]:
    try:
        business = Workspace.read(folder).business
    except WorkspaceError as error:
        fix = f"See every fault with: textdesk check {folder}"
        return None, problem(f"{folder} does not load ({error.faults[0]})", fix)
    return business, ok(f"{folder} loads, as {business.name}")


def _read_published(id: str, text: str) -> tuple[Business | None, Finding]:
    try:
        business = read_business(text)
    except WorkspaceError:
        return None, problem(f"this release cannot read what is published for {id}", "Publish its folder again")
    return business, ok(f"{business.name} is published")


def _providers(
    business: Business, environment: Environment, database: Database | None, now: datetime
) -> Iterator[tuple[str, Iterable[Finding]]]:
    def has(*names: str) -> bool:
        return any(environment.get(name, business.id) for name in names)

    public_url = _public_url(environment)
    yield "Settings", _missing(business, environment)
    if business.phone or business.whatsapp:
        yield "Twilio", check_twilio(environment, business, public_url)
    if business.phone:
        yield "Twilio", check_blocked_texts(database, business.id, now)
    if has("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET"):
        yield "Slack", check_slack(environment, business, database, now)
    if has("TEXTDESK_SMTP_URL"):
        yield "Email", check_email(environment, business.id)
    if has(SECRET_KEY):
        yield "Stripe", check_stripe(environment, business, public_url)


def _public_url(environment: Environment) -> str | None:
    with suppress(SettingError):  # Its own check has said so.
        return environment.public_url
    return None


def _missing(business: Business, environment: Environment) -> Iterator[Finding]:
    for missing in missing_settings(environment, business):
        yield problem(missing.removesuffix("."), "Set it, and restart")
    refuse_unpayable(business, environment)
