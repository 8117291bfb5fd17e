"""The names by which programs put items into containers and take them out."""

from __future__ import annotations

import ast

PUTS_IN_TURN = {"append", "appendleft", "add", "put", "put_nowait", "push", "insert", "enqueue", "offer"}
PUTS = PUTS_IN_TURN | {"heappush", "insort", "insort_left", "insort_right"}
PUTS_OF_MANY = {"extend", "extendleft", "update"}
TAKES_IN_TURN = {"popleft", "popitem", "dequeue", "poll", "get", "get_nowait"}
TAKES_OF_LEAST = {"heappop", "min", "pop_min", "extract_min", "delete_min"}
TAKES_BY_NAME = {"remove", "discard"}
KNOWN = PUTS | PUTS_OF_MANY | TAKES_IN_TURN | TAKES_OF_LEAST | TAKES_BY_NAME | {"pop"}


def discipline_of(called: str, call: ast.Call) -> str | None:
    """Which item a call takes from its container, or None if it takes none."""
    if called == "pop":
        return "queue" if call.args and name_of(call.args[0]) != "-1" else "stack"
    if (called == "get" and call.args) or (called == "min" and len(call.args) != 1):
        return None
    if called in TAKES_IN_TURN:
        return "queue"
    if called in TAKES_BY_NAME:
        return "named"
    return "priority" if called in TAKES_OF_LEAST else None


def aliases_in(tree: ast.Module) -> dict[str, str]:
    """The other names that `from heapq import heappop as pop` and `push = queue.append` give."""
    aliases: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and node.asname and node.name in KNOWN:
            aliases[node.asname] = node.name
        elif isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            are_tuples = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
            pairs = (
                zip(ast.iter_child_nodes(target), ast.iter_child_nodes(value))
                if are_tuples
                else [(target, value)]
            )
            for name, meaning in pairs:
                if (
                    isinstance(name, ast.Name)
                    and isinstance(meaning, ast.Attribute)
                    and meaning.attr in KNOWN
                ):
                    aliases[name.id] = meaning.attr
    return aliases


def name_of(node: ast.expr | None) -> str:
    return ast.unparse(node) if node else ""


def container_name(node: ast.expr | None) -> str:
    """`layer` for `sorted(layer)` or `layer.copy()`, and nothing for a container that has no name."""
    if isinstance(node, ast.Call):
        receiver = node.func.value if isinstance(node.func, ast.Attribute) else None
        return container_name(node.args[0] if node.args else receiver)
    return name_of(node) if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)) else ""


def is_plain_reference(node: ast.expr) -> bool:
    """Whether evaluating it once more changes nothing."""
    is_mangled = isinstance(node, ast.Attribute) and node.attr.startswith("__")
    return not is_mangled and not any(
        isinstance(part, (ast.Call, ast.NamedExpr, ast.Slice)) for part in ast.walk(node)
    )
