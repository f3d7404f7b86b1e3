"""Access: an owner invites people, changes their roles and revokes them."""

from flask import request
from werkzeug import Response

from bot.features.users import access
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.links import link_page, make_link
from bot.web.console.routes import OWNER, Tab, form, page
from storage import users
from storage.users import User


@page("/access/", OWNER, tab=Tab("Access", 80, "access"))
def people(console: Console) -> str:
    with console.read() as db:
        everyone = users.of_business(db, console.business.id)
    return console.render("access.html", everyone=everyone, roles=access.ROLES, longest_name=access.LONGEST_NAME)


@form("/access/", OWNER, shown_on=people)
def invite(console: Console) -> Response:
    name, role = request.form.get("name", ""), access.role_named(request.form.get("role", ""))
    return new_link(console, access.invite(console.runtime, console.tenant, name, role, by=console.user.name))


@form("/access/<user>/link", OWNER, shown_on=people)
def new_link(console: Console, user: User) -> Response:
    return make_link(console, user, "their_link", user=user.id)


@page("/access/<user>/link", OWNER)
def their_link(console: Console, user: User) -> str:
    return link_page(console, user, "people")


@form("/access/<user>/role", OWNER, shown_on=people)
def change_role(console: Console, user: User) -> Response:
    role = access.role_named(request.form.get("new_role", ""))
    access.change_role(console.runtime, _someone_else(console, user), role)
    return console.done(f"{user.name}'s role is now {role}.", "people")


@form("/access/<user>/revoke", OWNER, shown_on=people)
def revoke(console: Console, user: User) -> Response:
    access.revoke(console.runtime, _someone_else(console, user))
    return console.done(f"{user.name} no longer has access.", "people")


def _someone_else(console: Console, user: User) -> User:
    """This is also what keeps a business from losing its last owner."""
    if user.id == console.user.id:
        raise Refusal("only another owner can change your own access")
    return user
