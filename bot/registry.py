"""Everything that is looked up by a stored name: actions, events, kinds of job, types of value and ledger events.

A module declares such a thing where it defines it, as with `@action`. Declaring only marks the function, class or name.
The registry is built once, from the marks in the packages that are listed here and in any plug-ins.
"""

import pkgutil
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from bot.environment import SettingError

# A package stands for every module in it.
INSTALLED = (
    "bot.messaging",
    "bot.engine",
    "bot.features.booking",
    "bot.features.payments",
    "bot.features.general",
    "bot.features.team",
    "bot.features.field",
    "bot.features.connect",
    "bot.features.clients",
    "bot.features.records",
    "bot.features.insights",
    "bot.features.importing.people",
    "bot.features.restore.restoring",
    "bot.channels.twilio.missed_texts",
    "bot.channels.slack.missed_messages",
    "bot.channels.slack.provider_jobs",
    "bot.runtime.held_up_texts",
    "bot.runtime.run_job",
    "bot.runtime.sending",
    "bot.workspace.publishing",
)


@dataclass(frozen=True, slots=True)
class Declaration:
    name: str  # No two of one kind may share it.


T = TypeVar("T")
D = TypeVar("D", bound=Declaration)


class _Name(str):
    """A name that can carry a mark, which a plain string cannot."""


def declare(target: T, declaration: Declaration) -> T:
    """Mark a function, a class or a name. The module must keep what this gives at its top level."""
    marked: Any = _Name(target) if type(target) is str else target
    marked.DECLARATIONS = (*vars(marked).get("DECLARATIONS", ()), declaration)
    return cast(T, marked)


def declared(kind: type[D], packages: tuple[str, ...] | None = None) -> dict[str, D]:
    """The declarations of one kind, by name. Raises SettingError if two have the same name.

    The web and the chat scripts name their own `packages`, so that a command does not wait for those to load.
    """
    return _declared(cast(Hashable, kind), packages)


@cache
def _declared(kind: Any, packages: tuple[str, ...] | None) -> dict[str, Any]:
    found: dict[str, Declaration] = {}
    homes: dict[str, str] = {}
    for module in _modules(packages):
        for declaration in (each for each in _declarations_in(module) if isinstance(each, kind)):
            if found.setdefault(declaration.name, declaration) is not declaration:
                first, what = homes[declaration.name], f"the {kind.__name__} '{declaration.name}'"
                raise SettingError(f"{first} and {module.__name__} both declare {what}. Rename the second")
            homes.setdefault(declaration.name, module.__name__)
    return found


@cache
def _modules(packages: tuple[str, ...] | None) -> list[ModuleType]:
    modules = []
    for package in map(import_module, packages or INSTALLED):
        inside = pkgutil.walk_packages(getattr(package, "__path__", ()), f"{package.__name__}.")
        modules += [package, *(import_module(each.name) for each in inside)]
    if packages is None:
        modules += [import_module(plugin.module) for plugin in entry_points(group="textdesk.actions")]
    return modules


def _declarations_in(module: ModuleType) -> Iterator[Declaration]:
    """A module may also list some itself, as `DECLARATIONS`, where it has nothing of its own to mark."""
    markable: Iterable[object] = (
        each for each in vars(module).values() if isinstance(each, FunctionType | type | _Name)
    )
    for each in (module, *markable):
        yield from vars(each).get("DECLARATIONS", ())
