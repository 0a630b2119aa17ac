"""Keeps the firmware's imports from nesting, since each level takes a kilobyte of a Pico's stack.

A module is made to import its indirect dependencies first, deepest first. By the time that any
of them runs, all that it needs is loaded.
"""

import ast
from functools import cache

# It is loaded first, and all that it imports stays loaded.
_APP = "scoreboard.app"


class ImportOrder:
    """Rewrites modules. `sources` maps the name of each module and package to its text."""

    def __init__(self, sources: dict[str, str]) -> None:
        # A package that imports its own modules is already loading when they import from it.
        self._imports = {
            name: [
                each for each in _imported_by(text, set(sources)) if not name.startswith(each + ".")
            ]
            for name, text in sources.items()
        }
        self._needs = cache(self._find_needs)

    def flattened(self, module: str, source: str) -> str:
        loaded = () if module == _APP else self._needs(_APP)
        if module in loaded:
            return source
        indirect = {need for direct in self._imports[module] for need in self._needs(direct)}
        first = [n for n in self._needs(module) if n in indirect and n not in (*loaded, module)]
        return f"import {', '.join(first)}\ndel scoreboard\n{source}" if first else source

    def _find_needs(self, module: str) -> list[str]:
        """All that importing the module loads, each after what it imports itself."""
        order: list[str] = []
        seen = {module}

        def visit(name: str) -> None:
            for imported in self._imports[name]:
                if imported not in seen:
                    seen.add(imported)
                    visit(imported)
                    order.append(imported)

        visit(module)
        return order


def _imported_by(source: str, modules: set[str]) -> list[str]:
    """The modules that the source's top-level statements import."""
    names = []
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.ImportFrom) and statement.module in modules:
            inner = [f"{statement.module}.{alias.name}" for alias in statement.names]
            names += [statement.module, *(name for name in inner if name in modules)]
    return names
