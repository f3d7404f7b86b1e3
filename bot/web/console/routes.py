"""How a module of this package declares its pages, forms and panels. `app.py` serves whatever is declared."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

from flask.typing import ResponseReturnValue

from bot.registry import Declaration, declare, declared
from storage.users import Role

if TYPE_CHECKING:
    from bot.web.console.context import Console

Roles = tuple[Role, ...]
OWNER: Roles = ("owner",)
FRONT_DESK: Roles = ("owner", "staff")
COMPLIANCE: Roles = ("owner", "compliance")
EVERYONE: Roles = ("owner", "staff", "compliance")

View = Callable[..., ResponseReturnValue]
Host = Literal["client", "booking", "message"]
V = TypeVar("V", bound=View)
P = TypeVar("P", bound=Callable[..., str | None])


@dataclass(frozen=True, slots=True)
class Tab:
    """A place in the navigation. It is lit for every path that begins with its page's."""

    label: str
    order: int
    icon: str  # A name in templates/console/icons.html.
    count: Callable[["Console"], int] | None = None
    is_of_use: Callable[["Console"], bool] = lambda _: True


@dataclass(frozen=True, slots=True)
class Route(Declaration):
    """It is named after its view."""

    method: Literal["GET", "POST"]
    path: str
    view: View
    roles: Roles
    tab: Tab | None = None
    shown_on: View | None = None
    largest_body: int | None = None

    @property
    def endpoint(self) -> str:
        return f"console.{self.name}"


@dataclass(frozen=True, slots=True)
class Panel(Declaration):
    host: Host
    render: Callable[..., str | None]
    roles: Roles
    order: int


def routes() -> Collection[Route]:
    return declared(Route, ("bot.web.console",)).values()


def panels() -> Collection[Panel]:
    return declared(Panel, ("bot.web.console",)).values()


def page(path: str, roles: Roles, *, tab: Tab | None = None) -> Callable[[V], V]:
    """Answer GET with a function of the `Console` and the path's parts. Its name is its endpoint."""
    return lambda view: declare(view, Route(view.__name__, "GET", path, view, roles, tab))


def form(path: str, roles: Roles, *, shown_on: View | None = None, largest_body: int | None = None) -> Callable[[V], V]:
    """Answer POST. If it raises Refusal, the page `shown_on` comes back with the reason and with what was typed."""
    return lambda view: declare(view, Route(view.__name__, "POST", path, view, roles, None, shown_on, largest_body))


def panel(host: Host, roles: Roles = FRONT_DESK, *, order: int = 50) -> Callable[[P], P]:
    """Add to a client, a booking or a text: a function of the `Console` and that row, which gives HTML or None."""
    return lambda render: declare(render, Panel(render.__name__, host, render, roles, order))
