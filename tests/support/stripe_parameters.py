"""Reading a request's form as the parameter types that Stripe's SDK declares for it."""

import re
from functools import cache
from inspect import getmodule
from types import SimpleNamespace, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from stripe import RequestOptions
from typing_extensions import is_typeddict


class Malformed(Exception):
    def __init__(self, code, path):
        self.code, self.parameter = code, path[0] + "".join(f"[{name}]" for name in path[1:])


def read_form(form, declared):
    """The parameters, nested and typed. Raises Malformed."""
    nested = {}
    for name, value in form.items():
        *parents, last = re.findall(r"[^\[\]]+", name)
        within = nested
        for parent in parents:
            within = within.setdefault(parent, {})
        within[last] = value
    return _read(nested, declared, ())


@cache
def _fields(declared):
    """The SDK's own options, such as `api_key`, share a type with the parameters and are not sent."""
    sent = {name: hint for name, hint in declared.__annotations__.items() if name not in RequestOptions.__annotations__}
    return get_type_hints(SimpleNamespace(__annotations__=sent), vars(getmodule(declared)), include_extras=True)


def _read(value, declared, path):
    origin, arguments = get_origin(declared), get_args(declared)
    if origin is NotRequired:
        return _read(value, arguments[0], path)
    if origin in (Union, UnionType):
        return _read_as_any(value, arguments, path)
    if isinstance(value, dict):
        if is_typeddict(declared):
            return _read_fields(value, _fields(declared), path)
        if origin is dict:
            return {name: _read(each, arguments[1], (*path, name)) for name, each in value.items()}
        if origin is list and all(map(str.isdecimal, value)):
            return [_read(each, arguments[0], (*path, index)) for index, each in value.items()]
    elif declared is str or (origin is Literal and value in arguments):
        return value
    elif declared is int and re.fullmatch(r"-?\d+", value):
        return int(value)
    elif declared is bool and value in ("true", "false"):
        return value == "true"
    raise Malformed("parameter_invalid", path)


def _read_fields(given, fields, path):
    for name in given.keys() - fields.keys():
        raise Malformed("parameter_unknown", (*path, name))
    for name in fields.keys() - given.keys():
        if get_origin(fields[name]) is not NotRequired:
            raise Malformed("parameter_missing", (*path, name))
    return {name: _read(each, fields[name], (*path, name)) for name, each in given.items()}


def _read_as_any(value, choices, path):
    # The SDK adds `str` to a list of values for those that later versions may bring. Stripe takes only the list.
    is_listed = any(get_origin(each) is Literal and any(get_args(each)) for each in choices)
    faults = []
    for choice in (each for each in choices if not (is_listed and each is str)):
        try:
            return _read(value, choice, path)
        except Malformed as fault:
            faults.append(fault)
    raise max(faults, key=lambda fault: len(fault.parameter))
