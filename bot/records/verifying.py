"""Checking the stored ledger: its chains, and the seals over them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing import get_context
from typing import NamedTuple

from bot.records import sealing
from bot.records.signing import PublicKey, Signer
from storage import chains, ledger_search, seals, secret_key
from storage.database import Connection, Database
from storage.json_text import decode
from storage.ledger import EVERY_CHAIN, Chains


class Finding(NamedTuple):
    broken: str | None  # Where the first break is.
    summary: str


def verify(
    db: Connection, *, key: PublicKey | None = None, copies: Iterable[str] = (), only: Chains = EVERY_CHAIN
) -> Finding:
    """`key` is the one to trust, and `copies` are seals that were kept outside the database."""
    stored = secret_key.fingerprint(db)
    on_its_word = key is None and stored is not None and not secret_key.is_attached(db)
    key = key or (PublicKey(stored) if stored and on_its_word else Signer.of(db).public_key)
    if stored not in (None, key.hex):
        return _broken("its key, which is not the one that it was checked against")
    broken = chains.first_break(db, only=only, is_signed=key.signed)
    if broken := broken or sealing.first_break(db, key, only) or sealing.first_break_from(db, key, copies):
        return _broken(broken)
    every = "Every chain of the business" if only.businesses else "Every chain in the ledger"
    sentences = ["The chain adds up." if only.contacts else f"{every} adds up.", _how_far_sealed(db, only)]
    if on_its_word:
        sentences.append("The key that was used is the one that the database itself names.")
    return Finding(None, " ".join(sentences))


@contextmanager
def verifying_aside(url: str, key: PublicKey, only: Chains) -> Iterator[Future[Finding]]:
    """In a process of its own, so that the caller can use another core meanwhile."""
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
