"""How a module of this package declares its pages, forms and panels. `app.py` serves whatever is declared."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

from flask.typing import ResponseReturnValue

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
class Route:
    method: Literal["GET", "POST"]
    path: str
    view: View
    roles: Roles
    tab: Tab | None = None
    shown_on: View | None = None
    largest_body: int | None = None

    @property
    def endpoint(self) -> str:
        return f"console.{self.view.__name__}"


@dataclass(frozen=True, slots=True)
class Panel:
    render: Callable[..., str | None]
    roles: Roles
    order: int


ROUTES: list[Route] = []
PANELS: dict[Host, list[Panel]] = defaultdict(list)


def page(path: str, roles: Roles, *, tab: Tab | None = None) -> Callable[[V], V]:
    """Answer GET with a function of the `Console` and the path's parts. Its name is its endpoint."""

    def declare(view: V) -> V:
        ROUTES.append(Route("GET", path, view, roles, tab))
        return view

    return declare


def form(path: str, roles: Roles, *, shown_on: View | None = None, largest_body: int | None = None) -> Callable[[V], V]:
    """Answer POST. If it raises Refusal, the page `shown_on` comes back with the reason and with what was typed."""

    def declare(view: V) -> V:
        ROUTES.append(Route("POST", path, view, roles, shown_on=shown_on, largest_body=largest_body))
        return view

    return declare


def panel(host: Host, roles: Roles = FRONT_DESK, *, order: int = 50) -> Callable[[P], P]:
    """Add to a client, a booking or a text: a function of the `Console` and that row, which gives HTML or None."""

    def declare(render: P) -> P:
        PANELS[host].append(Panel(render, roles, order))
        return render

    return declare
