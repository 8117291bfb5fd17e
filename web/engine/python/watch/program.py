"""One run of a program and its helper modules."""

from __future__ import annotations

import ast
import builtins
import importlib.util
import json
import os
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from . import leetcode
from .instrument import SITES, instrument
from .sites import Recording
from .surroundings import INPUT_NAME, Surroundings

ASKS_FOR_ARGUMENT = re.compile(r"""\bargv\b|add_argument\(\s*["']\w""")
STAND_INS = ("aocd", "aocd.models")


class ForgetKnownAnswers(ast.NodeTransformer):
    """`assert solve(example) == 31` would fail on any other puzzle, so it only runs what it compares."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        test = node.test
        if not (isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)):
            return node
        has_figure = any(
            isinstance(side, (ast.Constant, ast.Tuple)) for side in (test.left, *test.comparators)
        )
        return ast.copy_location(ast.Expr(test), node) if has_figure else node


class Program:
    def __init__(self, name: str, source: str, helpers: dict[str, str], folder: str | None) -> None:
        self.name = name
        self.sources = {**helpers, name: source}
        # Where further modules of the user's may lie.
        self.folder = folder
        self.recording: Recording | None = None
        self.surroundings = Surroundings("", [])
        self.returned: str | None = None

    def run(self, puzzle: str, recording: Recording | None = None) -> None:
        source = self.sources[self.name]
        arguments = [self.name, INPUT_NAME] if ASKS_FOR_ARGUMENT.search(source) else [self.name]
        self.recording, self.returned = recording, None
        self.surroundings = Surroundings(puzzle, arguments)
        main = ModuleType("__main__")
        main.__file__ = self._path_of(self.name)
        with self.surroundings as surroundings:
            surroundings.replace(sys, "meta_path", [self, *sys.meta_path])
            # A year's solutions often share a module in the folder above.
            folders = [self.folder, os.path.dirname(self.folder)] if self.folder else []
            surroundings.replace(sys, "path", [*sys.path, *folders])
            surroundings.callback(self._forget_modules, sys.modules["__main__"])
            sys.modules["__main__"] = main
            setattr(builtins, SITES, recording.sites if recording else None)
            try:
                self._run_main(vars(main), puzzle)
            except MemoryError:
                # Putting things back needs memory too.
                vars(main).clear()
                raise

    def _run_main(self, scope: dict[str, Any], puzzle: str) -> None:
        tree = ast.parse(self.sources[self.name], self.name)
        has_solution = any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body)
        if has_solution or all(
            isinstance(node, (ast.FunctionDef, ast.Import, ast.ImportFrom)) for node in tree.body
        ):
            exec(leetcode.PRELUDE, scope)
        exec(self._compile(self.name), scope)
        has_printed = self.surroundings.output.size > 0
        if self.surroundings.was_read or (has_printed and not has_solution):
            return
        functions = leetcode.entry_points(tree, scope)
        for site in self.recording.sites if self.recording and functions else []:
            site.forget()
        for function in functions:
            result = leetcode.call_with_puzzle(function, puzzle)
            if result is not None:
                text = json.dumps(result, default=str)
                self.returned = f"{self.returned}\n{text}" if self.returned else text
                print(text)

    def _path_of(self, file: str) -> str:
        return os.path.abspath(os.path.join(self.folder or "", file))

    def _compile(self, file: str) -> CodeType:
        tree = ForgetKnownAnswers().visit(ast.parse(self.sources[file], file))
        return compile(
            instrument(tree, file, self.recording) if self.recording else tree,
            file,
            "exec",
            dont_inherit=True,
        )

    def _forget_modules(self, main: ModuleType) -> None:
        sys.modules["__main__"] = main
        for name in [*STAND_INS, *(file.removesuffix(".py") for file in self.sources if file != self.name)]:
            sys.modules.pop(name, None)

    # The program is also the finder and the loader of its helper modules.

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        file = f"{name}.py"
        if (
            self.folder
            and file not in self.sources
            and os.path.isfile(path := os.path.join(self.folder, file))
        ):
            with open(path, "rb") as helper:
                self.sources[file] = importlib.util.decode_source(helper.read())
        loader: Any = self
        is_ours = file in self.sources or name in STAND_INS
        return ModuleSpec(name, loader, is_package=name in STAND_INS) if is_ours else None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = f"{module.__name__}.py"
        if file in self.sources:
            module.__file__ = self._path_of(file)
            exec(self._compile(file), vars(module))
        else:
            vars(module).update(vars(self.surroundings.advent_of_code_data()))
