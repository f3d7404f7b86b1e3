"""What can be told of a sentence or a condition from knowing only which values are there."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from jinja2 import nodes

from bot.workspace.checks.placeholders import parsed, values_in, values_tested_in


@lru_cache(maxsize=4096)
def needed_in(text: str) -> dict[str, bool]:
    """The values that the text uses without testing for them, and whether it is certain to use each."""
    if not (needed := values_in(text) - values_tested_in(text) if "{" in text else None):
        return {}
    certain = set(_always_used(parsed(text)))
    return {value: value in certain for value in sorted(needed)}


def _always_used(node: nodes.Node) -> Iterator[str]:
    match node:
        case nodes.Name():
            yield node.name
        case nodes.If() | nodes.CondExpr():
            yield from _always_used(node.test)
        case nodes.And() | nodes.Or():
            yield from _always_used(node.left)
        case nodes.For():
            yield from _always_used(node.iter)
        case nodes.Compare(expr=nodes.Name(), ops=[nodes.Operand(op="eq" | "ne" | "in" | "notin")]):
            return  # A missing value is simply unequal.
        case _:
            for child in node.iter_child_nodes():
                yield from _always_used(child)


def verdict_on(condition: str, present: Collection[str], held: Collection[str]) -> bool | None:
    """None if it could go either way. A value that is there may still be empty, unless it is one of `held`."""

    def truth(node: nodes.Node) -> bool | None:
        match node:
            case nodes.Const():
                return bool(node.value)
            case nodes.Name():
                return False if node.name not in present else True if node.name in held else None
            case nodes.Not():
                inner = truth(node.node)
                return None if inner is None else not inner
            case nodes.And() | nodes.Or():
                sides, decisive = (truth(node.left), truth(node.right)), isinstance(node, nodes.Or)
                return decisive if decisive in sides else None if None in sides else not decisive
            case nodes.Test(node=nodes.Name() as value, name="defined" | "undefined") if truth(value) is not None:
                return truth(value) == (node.name == "defined")
            case nodes.Compare(expr=nodes.Name() as value, ops=[nodes.Operand(op="eq" | "ne", expr=nodes.Const())]):
                return None if value.name in present else node.ops[0].op == "ne"
        return None

    output = parsed(f"{{{{ {condition} }}}}").find(nodes.Output)
    return truth(output.nodes[0]) if output else None
