"""Who may use the console. There are no passwords: a link works once, and starts a session.

Only the digests of links and sessions are stored, so a copy of the database signs nobody in.
"""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import get_args

from bot.engine.tenant import Tenant
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.suggestions import did_you_mean
from storage import businesses, users
from storage.database import Connection
from storage.users import Purpose, Role, User

ROLES: tuple[Role, ...] = get_args(Role)
LINK_LASTS = timedelta(days=3)
SESSION_LASTS = timedelta(days=14)  # From its last use.
LONGEST_NAME = 60

_RENEW_EVERY = timedelta(hours=1)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def role_named(typed: str) -> Role:
    for role in ROLES:
        if role == typed.strip().lower():
            return role
    raise Refusal(f"there is no role '{typed}'. The roles are {', '.join(ROLES)}")


def with_access(db: Connection, business: str) -> list[User]:
    return [user for user in users.of_business(db, business) if not user.revoked]


def user_named(runtime: Runtime, tenant: Tenant, name: str) -> User:
    with runtime.database.read() as db:
        present = with_access(db, tenant.business.id)
    if user := _namesake_in(present, name):
        return user
    raise Refusal(f"nobody called '{name}' has access. {did_you_mean(name, [user.name for user in present])}")


def _namesake_in(present: list[User], name: str) -> User | None:
    return next((user for user in present if user.name.casefold().split() == name.casefold().split()), None)


def invite(runtime: Runtime, tenant: Tenant, name: str, role: Role, *, by: str | None = None) -> User:
    name = " ".join(name.split())
    if not name or len(name) > LONGEST_NAME or not name.isprintable():
        raise Refusal(f"give a name of up to {LONGEST_NAME} letters")
    if name.casefold() in ("bot", "client"):
        raise Refusal(f"in a transcript, '{name}' would pass for the {name.casefold()}. Give another name")
    user = User(secrets.token_hex(8), tenant.business.id, name, role, runtime.clock(), by)

    def add(db: Connection) -> None:
        businesses.lock(db, user.business)
        if namesake := _namesake_in(with_access(db, user.business), name):
            raise Refusal(f"{namesake.name} already has access. Make a new link for them, or give a fuller name")
        users.add(db, user)

    runtime.database.write(add)
    return user


def change_role(runtime: Runtime, user: User, role: Role) -> None:
    runtime.database.write(lambda db: users.set_role(db, user.id, role))


def revoke(runtime: Runtime, user: User) -> None:
    """End their sessions and links. The threads that they had become nobody's."""
    runtime.database.write(lambda db: users.revoke(db, user.id, runtime.clock()))


def new_link(runtime: Runtime, user: User) -> str:
    """Gives the secret for a sign-in link. Any earlier link of theirs stops working."""
    if user.revoked:
        raise Refusal(f"{user.name}'s access was revoked. Invite them again")

    def replace(db: Connection) -> str:
        users.remove_tokens(db, user.id, "link")
        return _issue(db, user, "link", runtime.clock() + LINK_LASTS)

    return runtime.database.write(replace)


def link_address(public_url: str, link: str) -> str:
    return f"{public_url}/console/sign-in/{link}"


def _issue(db: Connection, user: User, purpose: Purpose, expires: datetime) -> str:
    secret = secrets.token_hex(20)
    users.add_token(db, digest(secret), purpose, user.id, expires)
    return secret


def _holder(runtime: Runtime, secret: str, purpose: Purpose) -> tuple[User, datetime] | None:
    with runtime.database.read() as db:
        found = users.holder_of(db, digest(secret), purpose, runtime.clock())
    return found if found and found[0].business in runtime.tenants else None


def invited_by_link(runtime: Runtime, link: str) -> User | None:
    found = _holder(runtime, link, "link")
    return found[0] if found else None


def sign_in(runtime: Runtime, link: str) -> str | None:
    """Use the link up, and give the secret of a new session. None if the link does not work."""
    user, now = invited_by_link(runtime, link), runtime.clock()

    def exchange(db: Connection) -> str | None:
        if user is None or not users.remove_token(db, digest(link), "link"):
            return None
        users.remove_expired_tokens(db, now)
        users.set_seen(db, user.id, now)
        return _issue(db, user, "session", now + SESSION_LASTS)

    return runtime.database.write(exchange)


def signed_in(runtime: Runtime, session: str) -> User | None:
    """Gives the session's user. It is asked afresh for each request, so that revoking takes effect at once."""
    found, now = _holder(runtime, session, "session"), runtime.clock()
    if found is None:
        return None
    user, expires = found

    def renew(db: Connection) -> None:
        users.extend_session(db, digest(session), now + SESSION_LASTS)
        users.set_seen(db, user.id, now)

    if expires < now + SESSION_LASTS - _RENEW_EVERY:
        runtime.database.write(renew)
    return user


def sign_out(runtime: Runtime, session: str) -> None:
    runtime.database.write(lambda db: users.remove_token(db, digest(session), "session"))
