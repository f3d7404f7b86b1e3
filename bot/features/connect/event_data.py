"""Whether an event's data is what its flows can use. What they do with each value says what form it must have."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import lru_cache
from inspect import signature
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from bot.business.settings import Business
from bot.engine.actions import Action
from bot.engine.flow import Ask, Call, Do, Flow, Node, Wait
from bot.engine.tenant import Tenant
from bot.features.connect.outside_values import WRITE_A_TIME, for_flows
from bot.registry import declared
from bot.suggestions import did_you_mean

FLOWS_OWN = "Flows have a value of their own by this name"

_ADVICE: dict[Any, str] = {
    datetime: WRITE_A_TIME,
    str: "Give text",
    bool: "Give true or false",
    int: "Give a whole number",
    float: "Give a number",
    list: "Give a list",
}


def data_faults(tenant: Tenant, event: str, data: Mapping[str, Any]) -> dict[str, str]:
    """Says what is wrong with each value that is missing or unusable. A `booking` is the target, and not data."""
    faults = {
        name: "This is required by the event's flows"
        for name in tenant.dialogue.outside_events[event]
        if name != "booking" and not str(data.get(name, "")).strip()
    }
    for flow in _flows_reached(tuple(tenant.dialogue.flows.values()), event) if data else ():
        for name, form in _uses(flow):
            if name in data and (fault := _fault(tenant.business, for_flows(tenant.business, data[name]), form)):
                faults.setdefault(name, fault)
    return faults | ({"booking": FLOWS_OWN} if "booking" in data else {})


@lru_cache(maxsize=256)
def _flows_reached(flows: tuple[Flow, ...], event: str) -> list[Flow]:
    """Gives the flows that the event starts or advances, and those that they run."""
    by_name = {flow.name: flow for flow in flows}
    reached = [
        flow
        for flow in flows
        if event in flow.starts.events
        or any(isinstance(node, Ask | Wait) and event in node.on for node in flow.nodes.values())
    ]
    for flow in reached:
        called = dict.fromkeys(by_name[node.flow] for node in flow.nodes.values() if isinstance(node, Call))
        reached += [each for each in called if each not in reached]
    return reached


@lru_cache(maxsize=1024)
def _uses(flow: Flow) -> list[tuple[str, Any]]:
    return [use for node in flow.nodes.values() for use in _used_by(node)]


def _used_by(node: Node) -> Iterator[tuple[str, Any]]:
    """Gives each value that a step gives to an action or waits for, with the type that it must have."""
    match node:
        case Do(action, given):
            _, *parameters = signature(declared(Action)[action].perform).parameters.values()
            for parameter in parameters:
                # Of what is given under `with`, only a lone placeholder comes out as a name.
                name = given.get(parameter.name, parameter.name).removeprefix("{{").removesuffix("}}").strip()
                is_a_value = parameter.name not in given or name != given[parameter.name]
                if is_a_value and parameter.annotation not in (parameter.empty, Any):
                    yield name, parameter.annotation
        case Wait(until) if until and until.anchor:
            yield until.anchor, datetime
        case Ask():
            moments = (node.deadline, *(nudge.at for nudge in node.nudges))
            yield from ((moment.anchor, datetime) for moment in moments if moment.anchor)


def _fault(business: Business, value: Any, form: Any) -> str | None:
    if get_origin(form) in (Union, UnionType):
        faults = [_fault(business, value, each) for each in get_args(form) if each is not type(None)]
        return faults[0] if all(faults) else None
    if get_origin(form) is Annotated:
        names = get_args(form)[1](business)
        return None if value in names else f"business.yaml has no such name. {did_you_mean(str(value), names)}".strip()
    kind = get_origin(form) or form
    if not isinstance(kind, type) or isinstance(value, int | float if kind is float else kind):
        return None
    return _ADVICE.get(kind, FLOWS_OWN)
