"""What a sentence or a condition may be made of. Nothing that passes can reach past its values."""

from collections.abc import Iterator

from jinja2 import nodes

LONGEST = 10_000
_DEEPEST_LOOPS = 2
_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.CondExpr, nodes.Name, nodes.Const),
    *(nodes.List, nodes.Tuple, nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Filter, nodes.Test, nodes.Keyword),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Neg, nodes.Pos, nodes.Concat),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod),
)
_CALLS = (nodes.Call, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Macro)


def excesses_in(node: nodes.Node, loops: int = 0) -> Iterator[str]:
    for child in node.iter_child_nodes():
        depth = loops + isinstance(child, nodes.For)
        if excess := _excess(child, depth):
            yield excess
        else:
            yield from excesses_in(child, depth)


def _excess(node: nodes.Node, loops: int) -> str | None:
    match node:
        case _ if isinstance(node, _CALLS):
            return "wording cannot call functions or load files. Use a value or a filter"
        case nodes.Pow():
            return "wording cannot raise to a power. Use + - * or /"
        case _ if not isinstance(node, _ALLOWED):
            return (
                "wording can have only values, filters, {% if %} and {% for %}. To name a value, give the step 'set:'"
            )
        case nodes.For() if loops > _DEEPEST_LOOPS or node.recursive:
            return f"these loops are nested past the limit of {_DEEPEST_LOOPS} deep. Say one list at a time"
        case nodes.For() if not _is_a_value(node.iter) and (loops > 1 or not isinstance(node.iter, nodes.List)):
            return "a loop goes through a value that is a list. Write it like {% for each in bookings %}"
        case nodes.Mul() | nodes.Mod() if _has_text(node):
            return "only numbers can be multiplied or divided. Write the text out"
        case nodes.Filter(name="join") if any(inner.name == "join" for inner in node.find_all(nodes.Filter)):
            return "what is joined cannot be joined again. Use 'join' once"
        case nodes.Getitem(arg=nodes.Const(value=str(name))) | nodes.Getattr(attr=name) if name.startswith("_"):
            return f"this has no '{name}': wording cannot reach into objects. Use what the reference lists"
        case nodes.Getitem() if not isinstance(node.arg, nodes.Const) and _has_text(node.arg):
            return "wording cannot reach into objects by a name that it builds. Write it like booking.title"
    return None


def _is_a_value(node: nodes.Node) -> bool:
    match node:
        case nodes.Getattr() | nodes.Getitem():
            return _is_a_value(node.node)
        case nodes.Or():
            return _is_a_value(node.left) and not _has_text(node.right)
        case nodes.Filter(name="default" | "first" | "last", node=nodes.Node() as inner):
            return _is_a_value(inner) and not any(map(_has_text, node.args))
    return isinstance(node, nodes.Name)


def _has_text(node: nodes.Node) -> bool:
    inside = [node, *node.find_all(nodes.Const)]
    return any(isinstance(each, nodes.Const) and isinstance(each.value, str) for each in inside)
