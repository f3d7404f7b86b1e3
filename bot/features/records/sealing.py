"""Making seals, and checking them. Each signs the ends of the chains that have grown, and the seal before it."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.features.records.errors import RecordsError
from bot.features.records.key_history import KeyHistory, Secrets, facts_of_change
from bot.features.records.signing import PublicKey, Signer
from storage import ledger, ledger_feed, seals
from storage.database import Connection, Database
from storage.json_text import decode, encode
from storage.ledger import Chains
from storage.seals import End, Seal

log = logging.getLogger(__name__)

EVERY = timedelta(minutes=10)
_MOST_ENTRIES = 10_000  # In one seal, so that writing it holds up no turn.


def _digest_of(ends: Iterable[End]) -> str:
    return ledger.digest("".join(f"{contact} {sequence} {hash}\n" for contact, sequence, hash in sorted(ends)))


def seal(database: Database, now: datetime, copy_to: Path | None = None) -> Seal:
    """Cover all that has been written, in as many seals as that takes, and give the last."""
    with database.read() as db:
        after = _next_link(db, Signer.of(db).public_key).sealed_through
        settled, newest = ledger_feed.settled_id(db, after), ledger.last_id(db)
    while True:
        up_to = min(newest, after + _MOST_ENTRIES)
        with database.read() as db:
            ends, signer = seals.unsealed_ends(db, after, up_to), Signer.of(db)
            # An entry past `settled` may yet commit, so the next seal must look there again.
            facts = _facts_to_sign(_next_link(db, signer.public_key), now, ends, through=min(up_to, settled))
        made = Seal(facts["seal"], now, signer.sign_json(encode(facts)))
        if database.write(partial(_add, signer, made, ends)):
            if copy_to:
                append(copy_to, made.body)
            if up_to == newest:
                return made
            after = up_to


def _add(signer: Signer, made: Seal, ends: Sequence[End], db: Connection) -> bool:
    """Gives False if another process has made that seal, or changed the key, meanwhile."""
    return Signer.of(db, to_write=True) == signer and seals.add(db, made, ends)


def seal_change_of_key(db: Connection, old: PublicKey, new: bytes, known: Secrets, now: datetime) -> Seal:
    """Call it in the transaction that changes the key, so that this seal covers all that the old key has signed."""
    link = _next_link(db, old)
    ends = seals.unsealed_ends(db, link.sealed_through, ledger.last_id(db))
    change, earlier_secrets = facts_of_change(old, new, known, link.previous)
    # Other entries may yet commit among these, so the next seal looks at them all again.
    facts = _facts_to_sign(link, now, ends, through=link.sealed_through) | change
    seals.add(db, made := Seal(link.number, now, Signer.from_secret(new).sign_json(encode(facts))), ends)
    seals.note_key_change(db, made.number, earlier_secrets)
    return made


class _Link(NamedTuple):
    number: int
    previous: str | None = None
    sealed_through: int = 0


def _next_link(db: Connection, key: PublicKey) -> _Link:
    if (last := seals.latest(db)) is None:
        return _Link(1)
    if not key.signed(last.body):
        # To link to it would be to vouch for it. The missing link is a break that `verify` will always find.
        return _Link(last.number + 1)
    return _Link(last.number + 1, ledger.digest(last.body), decode(last.body)["through"])


def _facts_to_sign(link: _Link, now: datetime, ends: Iterable[End], *, through: int) -> dict[str, Any]:
    if link.number > 1 and not link.previous:
        log.error("Seal %s was not signed by this key. Run 'textdesk verify'.", link.number - 1)
    return {
        "seal": link.number,
        "at": now.astimezone(UTC).isoformat(timespec="seconds"),
        "previous": link.previous,
        "through": max(through, link.sealed_through),
        "ends": _digest_of(ends),
    }


def append(path: Path, line: str) -> None:
    with path.open("a") as file:
        print(line, file=file, flush=True)
        os.fsync(file.fileno())


def _facts_of(body: str) -> dict[str, Any]:
    try:
        facts = decode(body)
    except ValueError:
        return {}
    return facts if isinstance(facts, dict) else {}


def first_break(db: Connection, history: KeyHistory, only: Chains) -> str | None:
    """Each seal holds the hash of the one before, so the last one's signature vouches for them all."""
    count, last, changes = 0, None, {change.seal for change in history.changes}
    for count, (number, body, ends) in enumerate(seals.each_with_ends(db), start=1):
        facts = _facts_of(body)
        if number != count:
            return f"seal {count}: it is missing"
        if facts.get("previous") != (last and ledger.digest(last)):
            return f"seal {count - 1 if last and history.ever_signed(body) else count}: it was changed"
        if facts.get("ends") != _digest_of(ends):
            return f"seal {count}: its list of chains was changed"
        if "old_key" in facts and number not in changes:
            return f"seal {count}: its change of key is missing from the record"
        last = body
    if last and not history.key.signed(last):
        return f"seal {count}: the key did not sign it"
    if not (wrong := seals.first_mismatch(db, only)):
        return None
    if wrong.first is None:
        return f"contact {wrong.contact}: the whole thread is missing, though seal {wrong.seal} covers it"
    if wrong.found is None:
        return f"contact {wrong.contact}: its end is missing, through entry {wrong.sequence} of seal {wrong.seal}"
    return f"contact {wrong.contact}: the chain was rewritten at or before entry {wrong.sequence} of seal {wrong.seal}"


def first_break_from(db: Connection, history: KeyHistory, copies: Iterable[str]) -> str | None:
    """Says whether the database still has the seals that were copied out of it."""
    for copy in _last_of_each_run(copies):
        if (number := _facts_of(copy).get("seal")) is None:
            raise RecordsError("the file of seals has a line that is not one. Is it the right file, and whole?")
        if not history.ever_signed(copy):
            return f"seal {number} of the file: the key did not sign it"
        if (stored := seals.get(db, number)) is None:
            return f"seal {number}: it is in the file, but missing from the database"
        if stored.body != copy:
            return f"seal {number}: the database's is not the one in the file"
    return None


def _last_of_each_run(copies: Iterable[str]) -> Iterator[str]:
    """A seal that the next one links to needs no check of its own."""
    last = None
    for copy in filter(None, map(str.strip, copies)):
        if last and _facts_of(copy).get("previous") != ledger.digest(last):
            yield last
        last = copy
    if last:
        yield last
