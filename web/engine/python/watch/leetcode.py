"""Calls a solution that has no program round it, as LeetCode does."""

from __future__ import annotations

import ast
import inspect
import json
import re
from collections.abc import Callable
from typing import Any

# What LeetCode imports before a solution. The modules come last, as `bisect` is also a function's name.
PRELUDE = """
from typing import *
from string import *
from collections import *
from heapq import *
from bisect import *
from itertools import *
from functools import *
from math import inf, sqrt, ceil, floor, gcd, isinf
from copy import deepcopy
from queue import Queue, PriorityQueue
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, re, string, sys
"""


def arguments_in(puzzle: str) -> list[tuple[str, Any]]:
    """The values of `deadends = […], target = "0202"`, or of such values without names, or a grid's rows."""
    text = puzzle.translate(str.maketrans("“”‘’\xa0", "\"\"'' "))  # noqa: RUF001 -- as copied from a page
    values: list[tuple[str, Any]] = []
    position = 0
    while start := re.compile(r"""(?:(\w+)\s*=\s*)?(?=[\["'\d-])""").search(text, position):
        try:
            value, position = json.JSONDecoder().raw_decode(text.replace("'", '"'), start.end())
        except ValueError:
            break
        values.append((start[1] or "", value))
    if any(name or not isinstance(value, (int, float)) for name, value in values):
        return values
    rows = [row.split() if " " in row.strip() else list(row) for row in text.splitlines() if row]
    return [("", [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows])]


def entry_point(tree: ast.Module, scope: dict[str, Any]) -> Callable[..., Any] | None:
    """The first method of `Solution` that no other calls; without that class, such a function."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Solution"]
    functions = [
        node for node in (classes[-1] if classes else tree).body if isinstance(node, ast.FunctionDef)
    ]

    def is_used(name: str) -> bool:
        others = [node for function in functions if function.name != name for node in ast.walk(function)]
        return any(name in (getattr(node, "attr", None), getattr(node, "id", None)) for node in others)

    names = [each.name for each in functions if not each.name.startswith("_") and not is_used(each.name)]
    if not names:
        return None
    function: Callable[..., Any] = getattr(scope["Solution"](), names[0]) if classes else scope[names[0]]
    return function


def call_with_puzzle(function: Callable[..., Any], puzzle: str) -> Any:
    given = arguments_in(puzzle)
    parameters = inspect.signature(function).parameters
    named = {name: value for name, value in given if name in parameters}
    unnamed = [value for name, value in given if name not in parameters]
    named.update(zip((name for name in parameters if name not in named), unnamed))
    return function(**named)
