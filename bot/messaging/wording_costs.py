"""Rewriting a parsed template so that each loop, filter, test and operator pays the budget before it works."""

from collections.abc import Sized
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

from bot.messaging.phrases import ReadyPhrase

# No template can spell a name that has a space in it, so none can read or replace these.
BUDGET, VOICE, _PAY_FOR_VALUE, _PAY_FOR_LOOP = "the budget", "the voice", "pay for value", "pay for loop"

_READ_NO_FURTHER = {"default", "first", "last", "length", "defined", "undefined", "none"}
_SHORT = 20


@pass_context
def _pay_for_value(context: Context, value: Any) -> Any:
    # Filters and operators work on a ready-made phrase's words, and its size is known only once it has them.
    if isinstance(value, ReadyPhrase) and context.parent[VOICE]:
        value = context.parent[VOICE].show(value, context.parent)
    context.parent[BUDGET].spend_on(value)
    return value


@pass_context
def _pay_for_loop(context: Context, items: Sized, operations: int) -> Sized:
    context.parent[BUDGET].spend(len(items) * operations)
    return items


PAYING_FILTERS = {_PAY_FOR_VALUE: _pay_for_value, _PAY_FOR_LOOP: _pay_for_loop}


def parts_of(node: nodes.Node) -> int:
    """Going through a node once, by any of its branches, takes at most about this many operations."""
    return 1 + sum(map(parts_of, node.iter_child_nodes()))


def add_payments(tree: nodes.Template) -> None:
    _Payments().visit(tree)


def _through(name: str, node: nodes.Expr, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


def _is_short(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Const) and len(str(node.value)) <= _SHORT


def _paid_for(node: Any) -> Any:
    """An operand, which is paid for by its size."""
    if isinstance(node, nodes.Keyword):
        node.value = _paid_for(node.value)
    elif isinstance(node, nodes.Operand):
        node.expr = _paid_for(node.expr)
    elif isinstance(node, nodes.Pair):
        node.key, node.value = _paid_for(node.key), _paid_for(node.value)
    elif isinstance(node, list):
        return [_paid_for(each) for each in node]
    elif isinstance(node, nodes.Expr) and not _is_short(node):
        return _through(_PAY_FOR_VALUE, node)
    return node


def _operands_of(node: nodes.Node) -> tuple[str, ...]:
    """The fields whose size decides how long the node takes, or how much it builds."""
    match node:
        case nodes.And() | nodes.Or() | nodes.Not() | nodes.Tuple(ctx="store"):
            return ()
        case nodes.Filter(name=name) | nodes.Test(name=name) if name in _READ_NO_FURTHER:
            return ("dyn_args", "dyn_kwargs")
        case nodes.Compare(ops=[nodes.Operand(op=operator, expr=other)]) if _is_short(other) and "in" not in operator:
            return ()
        case nodes.Getitem(arg=nodes.Slice()):
            return ("node",)
        case nodes.Getitem():
            return ("arg",)
        case nodes.Filter() | nodes.Test() | nodes.Compare() | nodes.BinExpr() | nodes.UnaryExpr():
            return node.fields
        case nodes.Concat() | nodes.List() | nodes.Tuple() | nodes.Dict():
            return node.fields
    return ()


class _Payments(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        for field in _operands_of(node):
            setattr(node, field, _paid_for(getattr(node, field)))
        if isinstance(node, nodes.For) and isinstance(node.iter, nodes.Expr):
            node.iter = _through(_PAY_FOR_LOOP, node.iter, nodes.Const(parts_of(node)))
        return node
