"""The database, and the workers and jobs that it knows of."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from bot.doctor.findings import Finding, ok, problem, unchecked
from bot.environment import Environment, SettingError
from bot.features.records.secret import find_secret, secret_in_force, unlock
from storage import inspection, jobs, secret_key
from storage.database import UNUSABLE, Database
from storage.jobs import PRESUMED_DEAD

_LATE = timedelta(seconds=30)
_START = "Start 'textdesk serve DIR', which sets it up, or set TEXTDESK_DATABASE_URL to the server's"


def check_database(environment: Environment) -> tuple[Database | None, list[Finding]]:
    """Gives the database too, if this release can read it."""
    try:
        database = _existing(environment)
    except SettingError as error:
        return None, [problem(str(error))]
    place = database.location.partition("?")[0]
    try:
        age = "absent"
        if not inspection.is_foreign_file(environment.database_url):
            with database.read() as db:
                age = inspection.schema_age(db)
        if age == "current":
            return database, [_writing(database, place), _key(database, environment)]
        finding = {
            "absent": problem(f"{place} has none of Textdesk's tables", _START),
            "earlier": problem(f"{place} is from an earlier release", "Back it up and restart, which migrates it"),
            "later": problem(f"{place} is from a later release", "Upgrade Textdesk here, or restore a backup"),
        }[age]
    except UNUSABLE as error:
        fix = "Check TEXTDESK_DATABASE_URL, and that the database is up and open to this user"
        finding = problem(f"{place} cannot be opened ({_cause(error)})", fix)
    database.close()
    return None, [finding]


def _existing(environment: Environment) -> Database:
    # Asking for the default URL would make the data folder.
    if not (environment.get("TEXTDESK_DATABASE_URL") or environment.key_file.parent.is_dir()):
        raise SettingError(f"there is no database in {environment.key_file.parent}. {_START}")
    url = environment.database_url
    try:
        if not url.startswith("sqlite") and url.partition("?")[0].count("@") > 1:
            raise ValueError  # The end of the password would be taken for the host, and quoted in errors.
        database = Database(url)
        if database.exists():
            return database
    except ModuleNotFoundError:
        raise SettingError("PostgreSQL's driver is missing. Install it with: pip install '.[postgres]'") from None
    except ValueError:
        malformed = "TEXTDESK_DATABASE_URL is malformed. Check its port, and write a password's @ as %40"
        raise SettingError(malformed) from None
    except OSError as error:
        raise SettingError(f"{error.filename} cannot be read ({error.strerror}). Run as the server's user") from None
    raise SettingError(f"there is no database at {database.location}. {_START}")


def _cause(error: Exception) -> str:
    return " ".join(str(getattr(error, "orig", error)).partition("\n")[0].split())


def _writing(database: Database, place: str) -> Finding:
    try:
        database.write(inspection.write_nothing)
    except UNUSABLE as error:
        fix = "Let this user write to it (for SQLite, to its folder too), and use the primary rather than a replica"
        return problem(f"{place} cannot be written ({_cause(error)})", fix)
    return ok(f"{place} answers, can be written, and has this release's tables")


def _key(database: Database, environment: Environment) -> Finding:
    with database.read() as db:
        if not secret_key.fingerprint(db):  # Unlocking would give it one.
            return unchecked("the secret key", "the database has not been used with one yet")
    try:
        unlock(database, environment)
    except SettingError as error:
        return problem(str(error))
    with database.read() as db:
        if secret_in_force(db, environment) != find_secret(environment):
            return problem("a change of the secret key is not finished", "Run 'textdesk key rotate', which says how")
    return ok("the secret key is the one that the database uses")


def check_jobs(database: Database | None, businesses: Collection[str], now: datetime) -> Iterator[Finding]:
    if database is None or not businesses:
        yield unchecked("workers and overdue jobs", "there is no business" if database else "they are in the database")
        return
    with database.read() as db:
        unserved = sorted(set(businesses) - jobs.served_since(db, now - PRESUMED_DEAD))
        oldest = jobs.next_due(db, businesses, now - _LATE)
    if unserved:
        fix = "Start 'textdesk serve DIR' or 'textdesk worker'"
        yield problem(f"no worker is alive for {', '.join(unserved)}, so nothing is being sent", fix)
    else:
        yield ok("a worker is alive")
    if oldest:
        fix = "Start a worker" if unserved else "Look for errors in the workers' logs, or add a worker"
        yield problem(f"jobs are overdue, the oldest by {timedelta(seconds=int((now - oldest).total_seconds()))}", fix)
    else:
        yield ok("no job is overdue")
