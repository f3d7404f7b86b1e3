"""Commands for compliance staff: getting records out, and proving them."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from bot.cli.opening import Which, opened
from bot.cli.publishing import author
from bot.cli.terminal import fail, say
from bot.environment import Environment

if TYPE_CHECKING:
    from bot.features.records.signing import PublicKey
    from bot.features.records.verifying import Finding

app = typer.Typer()


Format = Literal["jsonl", "csv", "html", "zip"]

_BY_ENDING: dict[str, Format] = {name: name for name in get_args(Format)} | {"htm": "html"}
_SAVED_FROM = {"pdf": "html", "docx": "html", "xlsx": "csv", "xls": "csv"}

Chosen = Annotated[
    Format | None, typer.Option("--format", case_sensitive=False, help="By default, what --out ends in.")
]
Who = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Only this number, Slack user or contact_id.")]
Unmasked = Annotated[bool, typer.Option("--unmasked", help="Show everything: texts, names, numbers and emails.")]
_WITH_TEXTS = "Show what people wrote, which may name anyone. Numbers and known names stay hidden."
WithTexts = Annotated[bool, typer.Option("--with-texts", help=_WITH_TEXTS)]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="Write here, not to standard output.")]


@app.command()
def export(
    format: Chosen = None,
    contact: Who = None,
    business: Which = None,
    since: Annotated[str | None, typer.Option("--from", "--since", metavar="DATE", help="Like 2027-03-01.")] = None,
    until: Annotated[str | None, typer.Option("--to", "--until", metavar="DATE", help="That day is included.")] = None,
    channel: Annotated[str | None, typer.Option(help="sms, whatsapp, slack or email.")] = None,
    event: Annotated[list[str] | None, typer.Option(help="Like message.sent, or consent. May be repeated.")] = None,
    words: Annotated[str, typer.Option(help="Only the texts that hold these, as far as they are shown.")] = "",
    with_texts: WithTexts = False,
    unmasked: Unmasked = False,
    out: Out = None,
) -> None:
    """Give the ledger: every text, reply, consent and booking. By default masked, as JSON Lines."""
    filters = {"since": since, "until": until, "channel": channel, "events": event or (), "words": words}
    format = _format(format, out, "jsonl")
    _export(format, out, not unmasked, with_texts, contact=contact, business=business, **filters)


@app.command()
def evidence(
    reference: Annotated[str, typer.Argument(help="The booking's reference, like K7QX2M.")],
    format: Chosen = None,
    contact: Who = None,
    business: Which = None,
    with_texts: WithTexts = False,
    unmasked: Unmasked = False,
    out: Out = None,
) -> None:
    """Give a booking's evidence packet, for a dispute. By default, as HTML."""
    format = _format(format, out, "html")
    _export(format, out, not unmasked, with_texts, contact=contact, business=business, booking=reference)


def _format(asked: Format | None, out: Path | None, usual: Format) -> Format:
    ending = out.suffix[1:].lower() if out else ""
    if ending in _SAVED_FROM:
        fail(f"Textdesk writes no .{ending} file. Export a .{_SAVED_FROM[ending]} one, open that, and save it as one")
    named = _BY_ENDING.get(ending)
    if asked and named and asked != named:
        fail(f"{out} would not open as its name says. End the name in .{asked}, or leave out --format")
    return asked or named or usual


def _export(format: Format, out: Path | None, masked: bool, with_texts: bool, **filters: Any) -> None:
    from bot.features.records.export import export
    from bot.features.records.selection import select

    if format == "zip" and out is None:
        fail("A bundle is a zip file. Name it, with --out bundle.zip")
    with opened(with_key=format == "zip") as database:
        with database.read() as db:
            selection = select(db, **filters)
        gc.freeze()  # Or the collector looks through all that is loaded, again and again, as rows come and go.
        with _written_whole(out) if out else nullcontext(sys.stdout.buffer) as file:
            by, now, url = author(), datetime.now(UTC), Environment().database_url
            export(database, selection, format, file, masked=masked, with_texts=with_texts, by=by, now=now, url=url)


@contextmanager
def _written_whole(path: Path) -> Iterator[IO[bytes]]:
    """The file appears only once it is complete, and only its owner can read it."""
    if path.exists() and not path.is_file():
        fail(f"{path} is not an ordinary file. Name one, or leave out --out")
    try:
        with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", suffix=".partial") as partial:
            yield partial.file
            partial.flush()
            os.fsync(partial.fileno())
            os.link(partial.name, whole := Path(partial.name + ".whole"))
            whole.replace(path)
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}")


@app.command()
def verify(
    file: Annotated[Path | None, typer.Argument(help="A bundle, which needs no database.")] = None,
    public_key: Annotated[Path | None, typer.Option(metavar="FILE", help="The key to trust, as PEM.")] = None,
    seals: Annotated[Path | None, typer.Option(metavar="FILE", help="Seals kept outside the database.")] = None,
) -> None:
    """Check the stored ledger or an exported bundle, and name the first break."""
    from bot.features.records.signed_zip import verify_bundle

    if file and seals:
        fail("--seals is for checking the database. A bundle is checked by its own signature")
    try:
        key = _key_in(public_key) if public_key else None
        finding = verify_bundle(file, key) if file else _verify_stored(key, seals)
    except OSError as error:
        fail(f"{error.filename or file} cannot be read: {error.strerror}")
    if finding.broken:
        fail(finding.summary)
    say(finding.summary)


def _key_in(path: Path) -> "PublicKey":
    from bot.features.records.signing import PublicKey

    try:
        return PublicKey.from_pem(path.read_bytes())
    except ValueError:
        fail(f"{path} is not an Ed25519 public key. The business gets its own from: textdesk public-key")


def _verify_stored(key: "PublicKey | None", seals: Path | None) -> "Finding":
    from bot.features.records.key_history import public_key_of
    from bot.features.records.secret import find_secret, secret_in_force, why_locked
    from bot.features.records.verifying import WRONG_KEY, verify
    from storage.seals import latest
    from storage.secret_key import fingerprint

    environment = Environment()
    with opened(with_key=False) as database, database.read() as db:
        secret = None if key else secret_in_force(db, environment) or find_secret(environment)
        if not seals and (usual := environment.seal_file) and (usual.exists() or latest(db)):
            seals = usual
        with seals.open(encoding="utf-8-sig", errors="replace") if seals else nullcontext(()) as copies:
            finding = verify(db, key=public_key_of(secret) if secret else key, copies=copies)
        if secret and finding.broken == WRONG_KEY:
            fail(f"Nothing was verified, because {why_locked(db, environment)}")
        if not secret and not key and fingerprint(db):
            typer.echo("The secret key is not here. For a full check, set it or give --public-key.", err=True)
        return finding


@app.command()
def seal() -> None:
    """Sign all that the ledger holds now, and print the seal. A server does this every 10 minutes."""
    from bot.features.records.sealing import seal

    with opened() as database:
        try:
            typer.echo(seal(database, datetime.now(UTC), Environment().seal_file).body)
        except OSError as error:
            fail(f"The seal was stored, but TEXTDESK_SEAL_FILE cannot be written: {error.strerror}")


@app.command()
def public_key(
    number: Annotated[int | None, typer.Option(min=1, help="An earlier key, as 'key history' numbers it.")] = None,
) -> None:
    """Print the key that checks this database's seals and bundles. It is no secret."""
    from bot.features.records.key_history import KeyHistory
    from bot.features.records.signing import Signer

    with opened() as database, database.read() as db:
        keys = KeyHistory(db, Signer.of(db).public_key).keys
    if number and number > len(keys):
        fail(f"There is no key {number}. See them with: textdesk key history")
    typer.echo(keys[number - 1 if number else -1].pem(), nl=False)
