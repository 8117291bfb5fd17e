"""Rewrites a syntax tree so that whatever may be a search's put or take goes through a `Site`."""

from __future__ import annotations

import ast
from typing import NamedTuple, TypeVar

from .sites import Recording, Role, Site
from .vocabulary import (
    PUTS,
    PUTS_OF_MANY,
    aliases_in,
    container_name,
    discipline_of,
    is_plain_reference,
    name_of,
)

# The built-in name under which an instrumented program finds the list of sites.
SITES = "__watch__"

Comprehension = TypeVar("Comprehension", ast.ListComp, ast.SetComp, ast.GeneratorExp)


class Loop(NamedTuple):
    lines: range
    # The sites of the takes that it repeats.
    takes: list[int]


class Instrumenter(ast.NodeTransformer):
    def __init__(self, recording: Recording, file: str, tree: ast.Module) -> None:
        self.recording = recording
        self.file = file
        self.aliases = aliases_in(tree)
        self.assigned_at: dict[str, int] = {}
        # The loops round the node being visited.
        self.loops: list[Loop] = []

    def new_site(self, role: Role, node: ast.expr | ast.stmt, container: ast.expr | None = None) -> int:
        name = container_name(container)
        name_line = self.assigned_at.get(name, node.lineno)
        lines = self.loops[-1].lines if self.loops else range(0)
        self.recording.sites.append(
            Site(self.recording, role, self.file, node.lineno, name, name_line, loop_lines=lines)
        )
        return len(self.recording.sites) - 1

    def new_take(
        self, node: ast.expr, container: ast.expr | None, discipline: str, role: Role = Role.TAKE
    ) -> int:
        site = self.new_site(role, node, container)
        self.recording.sites[site].discipline = discipline
        if self.loops:
            self.loops[-1].takes.append(site)
        return site

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        function = node.func
        called = function.attr if isinstance(function, ast.Attribute) else name_of(function)
        called = self.aliases.get(called, called)
        first = node.args[0] if node.args else None
        is_method = isinstance(function, ast.Attribute) and not called.startswith(("heap", "insort"))
        container = function.value if is_method and isinstance(function, ast.Attribute) else first
        if called == "print":
            site = self.new_site(Role.REPORT, node)
            node.args = [
                each if isinstance(each, ast.Starred) else hook(site, "report", each) for each in node.args
            ]
            return node
        if called in PUTS:
            method, site = "put", self.new_site(Role.PUT, node, container)
        elif called in PUTS_OF_MANY:
            method, site = "put_all", self.new_site(Role.PUT, node, container)
        elif discipline := discipline_of(called, node):
            method, site = "take", self.new_take(node, container, discipline)
        else:
            return node
        call = hook(site, method, function, *node.args)
        call.keywords = node.keywords
        return ast.copy_location(call, node)

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        target, value = node.targets[0], node.value
        for each in target.elts if isinstance(target, ast.Tuple) else [target]:
            self.assigned_at[name_of(each)] = node.lineno
        if len(node.targets) > 1:
            return node
        if isinstance(target, (ast.Subscript, ast.Attribute)):
            return self.store(node, target)
        if isinstance(value, ast.BinOp) and is_joining(value.op) and name_of(target) in name_of(value.left):
            value.right = hook(
                self.new_site(Role.PUT, node, target), "joining", ast.Constant(None), value.right
            )
        elif self.loops and isinstance(value, ast.Subscript) and is_plain_index(value.slice):
            site = self.new_take(value, value.value, "queue", Role.INDEX)
            node.value = hook(site, "index", value.value, value.slice)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        self.assigned_at[name_of(node.target)] = node.lineno
        if node.value:
            node.value = self.visit(node.value)
        return node

    def store(self, node: ast.Assign, target: ast.Subscript | ast.Attribute) -> ast.stmt:
        if isinstance(target, ast.Attribute):
            # Python mangles a name with two underscores, and a constructor's stores are no step of a search.
            if target.attr.startswith("__") or name_of(target.value) == "self":
                return node
            site = self.new_site(Role.STORE, node, target)
            call = hook(site, "set_field", node.value, target.value, ast.Constant(target.attr))
        else:
            keys: list[ast.expr] = []
            table: ast.expr = target
            while isinstance(table, ast.Subscript):
                keys.insert(0, table.slice)
                table = table.value
            if any(isinstance(part, ast.Slice) for key in keys for part in ast.walk(key)):
                return node
            call = hook(self.new_site(Role.STORE, node, table), "store", node.value, table, *keys)
        return ast.copy_location(ast.Expr(ast.copy_location(call, node)), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if (
            is_joining(node.op)
            and is_plain_reference(node.target)
            and not isinstance(node.value, ast.Constant)
        ):
            container = ast.copy_location(ast.parse(name_of(node.target), mode="eval").body, node)
            node.value = hook(self.new_site(Role.PUT, node, node.target), "joining", container, node.value)
        return node

    def looping(self, items: ast.expr) -> ast.expr:
        if isinstance(items, (ast.Tuple, ast.List, ast.Constant)):
            return items
        site = self.new_site(Role.LOOP, items, items)
        self.recording.sites[site].discipline = "layers"
        return hook(site, "loop", items)

    def visit_loop(self, node: ast.While | ast.For) -> ast.stmt:
        self.loops.append(Loop(range(node.lineno, (node.end_lineno or node.lineno) + 1), []))
        self.generic_visit(node)
        takes = self.loops.pop().takes
        if isinstance(node, ast.For):
            node.iter = self.looping(node.iter)
        return finally_calling([node], takes, "leave") if takes else node

    visit_While = visit_For = visit_loop

    def visit_comprehension_of_items(self, node: Comprehension) -> Comprehension:
        self.generic_visit(node)
        outermost = node.generators[0]
        if not outermost.is_async:
            outermost.iter = self.looping(outermost.iter)
        node.elt = hook(self.new_site(Role.PUT, node.elt), "made", node.elt)
        return node

    visit_ListComp = visit_SetComp = visit_GeneratorExp = visit_comprehension_of_items

    def visit_DictComp(self, node: ast.DictComp) -> ast.expr:
        self.generic_visit(node)
        node.generators[0].iter = self.looping(node.generators[0].iter)
        node.key = hook(self.new_site(Role.PUT, node.key), "made", node.key)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        self.generic_visit(node)
        if node.value:
            node.value = hook(self.new_site(Role.PUT, node), "made", node.value)
        return node

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        self.generic_visit(node)
        if node.value and self.loops:
            node.value = hook(self.new_site(Role.REPORT, node), "report", node.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        calls = [name_of(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)]
        searches = any(isinstance(each, ast.While) for each in ast.walk(node))
        outer_loops, self.loops = self.loops, []
        self.generic_visit(node)
        self.loops = outer_loops
        last = node.body[-1]
        if searches and isinstance(last, ast.Return) and last.value:
            last.value = hook(self.new_site(Role.REPORT, last), "report", last.value)
        if node.name in calls or f"self.{node.name}" in calls:
            site = self.new_site(Role.RECURSION, node, ast.Name(node.name, ast.Load()))
            self.recording.sites[site].discipline = "recursion"
            names = [ast.Name(each.arg, ast.Load()) for each in node.args.args if each.arg != "self"]
            node.body = [
                ast.Expr(hook(site, "enter", *names)),
                finally_calling(node.body, [site], "come_back"),
            ]
        return node


def hook(site: int, method: str, *arguments: ast.expr) -> ast.Call:
    owner = ast.Subscript(ast.Name(SITES, ast.Load()), ast.Constant(site), ast.Load())
    return ast.Call(ast.Attribute(owner, method, ast.Load()), list(arguments), [])


def finally_calling(body: list[ast.stmt], sites: list[int], method: str) -> ast.stmt:
    calls: list[ast.stmt] = [ast.Expr(hook(site, method)) for site in sites]
    return ast.copy_location(ast.Try(body, [], [], calls), body[0])


def is_joining(operator: ast.operator) -> bool:
    return isinstance(operator, (ast.Add, ast.BitOr))


def is_plain_index(index: ast.expr) -> bool:
    return isinstance(index, (ast.Name, ast.Constant, ast.UnaryOp))


def instrument(tree: ast.Module, file: str, recording: Recording) -> ast.Module:
    Instrumenter(recording, file, tree).visit(tree)
    return ast.fix_missing_locations(tree)
