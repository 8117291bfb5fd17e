"""Calls a solution that has no program round it, as LeetCode does."""

from __future__ import annotations

import ast
import inspect
import json
import re
from collections.abc import Callable
from typing import Any

from .surroundings import INPUT_NAME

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
    """The values of `deadends = […], target = "0202"`, or of such values without names."""
    text = puzzle.translate(str.maketrans("“”‘’\xa0", "\"\"'' "))  # noqa: RUF001 -- as copied from a page
    values: list[tuple[str, Any]] = []
    position = 0
    while start := re.compile(r"""(?:(\w+)\s*=\s*)?(?=[\["'\d-])""").search(text, position):
        try:
            value, position = json.JSONDecoder().raw_decode(text.replace("'", '"'), start.end())
        except ValueError:
            break
        values.append((start[1] or "", value))
    is_code = any(name or not isinstance(value, (int, float)) for name, value in values)
    return values if is_code else []


def entry_points(tree: ast.Module, scope: dict[str, Any]) -> list[Callable[..., Any]]:
    """The first method of `Solution` that no other calls. Without that class, two such functions."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Solution"]
    body = (classes[-1] if classes else tree).body

    def is_used(name: str) -> bool:
        others = [node for part in body if getattr(part, "name", "") != name for node in ast.walk(part)]
        return any(name in (getattr(node, "attr", None), getattr(node, "id", None)) for node in others)

    names = [each.name for each in body if isinstance(each, ast.FunctionDef)]
    names = [name for name in names if not name.startswith(("_", "test")) and not is_used(name)]
    if classes:
        return [getattr(scope["Solution"](), name) for name in names[:1]]
    return [scope[name] for name in names[:2]]


def call_with_puzzle(function: Callable[..., Any], puzzle: str) -> Any:
    parameters = inspect.signature(function).parameters
    given = arguments_in(puzzle) or [("", drawing_for(next(iter(parameters), ""), puzzle))]
    named = {name: value for name, value in given if name in parameters}
    unnamed = [value for name, value in given if name not in parameters]
    named.update(zip((name for name in parameters if name not in named), unnamed))
    return function(**named)


def drawing_for(parameter: str, puzzle: str) -> object:
    """A puzzle that is drawn, in the form that a parameter's name asks for."""
    if re.search("file|path|name", parameter):
        return INPUT_NAME
    if re.search("lines|rows", parameter):
        return puzzle.splitlines()
    if not re.search("grid|maze|matrix|board|map", parameter):
        return puzzle.rstrip("\n")
    rows = [row.split() if " " in row.strip() else list(row) for row in puzzle.splitlines() if row]
    return [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows]
