"""Checking the stored ledger: its chains, and the seals over them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from multiprocessing import get_context
from typing import NamedTuple

from bot.features.records import sealing
from bot.features.records.key_history import KeyHistory, public_key_of
from bot.features.records.signing import PublicKey
from storage import chains, ledger_search, seals, secret_key
from storage.database import Connection, Database
from storage.json_text import decode
from storage.ledger import EVERY_CHAIN, Chains
from storage.secret_key import KeyNotHeld

WRONG_KEY = "its key, which is not the one that it was checked against"


class Finding(NamedTuple):
    broken: str | None  # Where the first break is.
    summary: str


def verify(
    db: Connection, *, key: PublicKey | None = None, copies: Iterable[str] = (), only: Chains = EVERY_CHAIN
) -> Finding:
    """`key` is the one to trust, and `copies` are seals that were kept outside the database."""
    stored = secret_key.fingerprint(db)
    uses_stored_key = key is None and stored is not None and not secret_key.is_attached(db)
    key = key or (PublicKey(stored) if stored and uses_stored_key else _own_key(db))
    if stored and stored != key.hex:
        return _with_another_key(db, key, PublicKey(stored))
    history = KeyHistory(db, key)
    broken = history.broken or chains.first_break(db, only=only, is_signed=history.signed_entry)
    if broken := broken or sealing.first_break(db, history, only) or sealing.first_break_from(db, history, copies):
        return _broken(broken)
    every = "Every chain of the business" if only.businesses else "Every chain in the ledger"
    sentences = ["The chain adds up." if only.contacts else f"{every} adds up.", _how_far_sealed(db, only)]
    sentences += map(str, history.changes)
    if uses_stored_key:
        sentences.append("The key that was used is the one that the database itself names.")
    return Finding(None, " ".join(sentences))


def _own_key(db: Connection) -> PublicKey:
    with suppress(KeyNotHeld):
        secret_key.held(db)
    return public_key_of(secret_key.last_held(db).secret)


def _with_another_key(db: Connection, given: PublicKey, named: PublicKey) -> Finding:
    """An earlier key proves nothing of later history, since it may have been changed for having leaked."""
    if (last := seals.latest(db)) and given.signed(last.body):
        return _broken("its key, which is not the one that signed its last seal")
    summary = "Nothing was verified, because the key that was given is not the one that this database uses."
    if change := next((each for each in KeyHistory(db, named).changes if each.old == given), None):
        summary += f" {change} If the business did that, verify with its new key."
        summary += " If it did not, someone else can write to the database."
    return Finding(WRONG_KEY, summary)


@contextmanager
def verifying_aside(url: str, key: PublicKey, only: Chains) -> Iterator[Future[Finding]]:
    """Verifies in a process of its own, so that the caller can use another core meanwhile."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield process.submit(_verify_at, url, key, only)


def _verify_at(url: str, key: PublicKey, only: Chains) -> Finding:
    with closing(Database(url)) as database, database.read() as db:
        return verify(db, key=key, only=only)


def _broken(where: str) -> Finding:
    return Finding(where, f"The ledger is broken at {where}.")


def _how_far_sealed(db: Connection, only: Chains) -> str:
    if (last := seals.latest(db)) is None:
        return "There is no seal, so a chain that was rewritten or removed whole would not show."
    facts = decode(last.body)
    since = ledger_search.count_after(db, facts["through"], only)
    return f"The seals hold, up to number {last.number} of {facts['at']}. Entries since then: {since:,}."
