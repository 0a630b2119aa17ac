"""Gives the firmware's own names and parameters a few short ones that all modules share.

MicroPython keeps each distinct name in the heap until it restarts.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from string import ascii_lowercase

from chalker.build.shorten.shared_names import (
    Definition,
    bound_by,
    globals_of,
    numbers,
    shared_names,
)


class ShortNames:
    """Rewrites modules. `sources` are all of them, and the `kept` names are never changed."""

    def __init__(self, sources: list[str], kept: Iterable[str] = ()) -> None:
        trees = [ast.parse(source) for source in sources]
        self._shared = shared_names(trees, set(kept))
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self._keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
        self._imported = {node.name for node in nodes if isinstance(node, ast.alias)}
        self._texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
        # For each private attribute, the classes and functions that name it.
        self._users: dict[str, list[ast.stmt]] = defaultdict(list)
        for statement in (statement for tree in trees for statement in tree.body):
            for name in _attributes(statement):
                self._users[name].append(statement)
        self._bases: dict[str, set[str]] = {}
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                bases = {ast.unparse(base).rpartition(".")[2] for base in node.bases}
                self._bases.setdefault(node.name, set()).update(bases)

    def shortened(self, source: str) -> str:
        tree = ast.parse(source)
        self._shorten(tree)
        return ast.unparse(tree)

    def functions_called(self, source: str, short: str) -> list[str]:
        """The functions of that module that a traceback would give that name."""
        tree = ast.parse(source)
        was = {node: node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self._shorten(tree)
        return [name for node, name in was.items() if node.name == short]

    def _shorten(self, tree: ast.Module) -> None:
        variables = self._variables(tree)
        bare = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for statement in tree.body:
            attributes = {}
            if isinstance(statement, ast.ClassDef):
                own = _attributes(statement) - bare - self._texts
                own = {name for name in own if self._is_unshared(name)}
                # A subclass shares attributes with its bases, so each level has its own prefix.
                prefix = "_" + ascii_lowercase[self._generation(statement.name)]
                attributes = _paired(own, numbers(prefix))
            for node in ast.walk(statement):
                if isinstance(node, ast.Name):
                    node.id = variables.get(node.id, node.id)
                elif isinstance(node, ast.arg):
                    node.arg = variables.get(node.arg, node.arg)
                elif isinstance(node, ast.alias):
                    node.name = self._shared.get(node.name, node.name)
                elif isinstance(node, ast.Attribute):
                    node.attr = attributes.get(node.attr, node.attr)
                elif isinstance(node, Definition):
                    node.name = (variables if node is statement else attributes).get(
                        node.name, node.name
                    )

    def _variables(self, tree: ast.Module) -> dict[str, str]:
        """Short names for the parameters and globals that nothing looks up by name."""
        at_the_top = {name for statement in tree.body for name in bound_by(statement)}
        parameters, kept = set(), {"self", *self._keywords, *dir(builtins)}
        for node in ast.walk(tree):
            if isinstance(node, ast.arg):
                parameters.add(node.arg)
            elif isinstance(node, ast.alias):
                kept.add(node.asname or node.name)
            elif isinstance(node, ast.Global | ast.Nonlocal):
                kept.update(node.names)
            elif isinstance(node, Definition | ast.ExceptHandler) and node not in tree.body:
                kept.add(node.name)
            if isinstance(node, ast.ClassDef):
                kept.update(name for statement in node.body for name in bound_by(statement))
        private = {name for name in at_the_top if _is_private(name)} - self._imported - self._texts
        short = {name: self._shared[name] for name in globals_of(tree) & self._shared.keys()}
        free = numbers("_", set(short.values()))
        short |= _paired(private - kept, free)
        spare = sorted(_spare_names(tree) - self._keywords)
        return short | _paired(parameters - at_the_top - kept - short.keys(), chain(spare, free))

    def _is_unshared(self, attribute: str) -> bool:
        """Whether each class that has this private attribute can rename it without the others."""
        users = self._users[attribute]
        if len(users) == 1:
            return True
        classes = [user.name for user in users if isinstance(user, ast.ClassDef)]
        if len(classes) < len(users) or not all(_only_on_self(u, attribute) for u in users):
            return False
        return not any(self._ancestors(name) & set(classes) for name in classes)

    def _ancestors(self, name: str) -> set[str]:
        bases = self._bases.get(name, set()) - {name}
        return bases.union(*map(self._ancestors, bases))

    def _generation(self, name: str) -> int:
        bases = self._bases.get(name, set()) & self._bases.keys() - {name}
        return max((1 + self._generation(base) for base in bases), default=0)


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _attributes(statement: ast.stmt) -> set[str]:
    names = {node.attr for node in ast.walk(statement) if isinstance(node, ast.Attribute)}
    if isinstance(statement, ast.ClassDef):
        names.update(name for member in statement.body for name in bound_by(member))
    return set(filter(_is_private, names))


def _only_on_self(statement: ast.stmt, attribute: str) -> bool:
    uses = [n for n in ast.walk(statement) if isinstance(n, ast.Attribute) and n.attr == attribute]
    return all(ast.unparse(use.value) == "self" for use in uses)


def _spare_names(tree: ast.Module) -> set[str]:
    """Names that parameters can reuse at no cost: the module's attributes that no variable has."""
    attributes, used = set(), {*dir(builtins), *globals_of(tree)}
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) if not name.startswith("_"):
                attributes.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                used.add(name)
            case ast.alias(asname=str(name)) | ast.ExceptHandler(name=str(name)):
                used.add(name)
    return attributes - used


def _paired(names: set[str], short: Iterable[str]) -> dict[str, str]:
    return dict(zip(sorted(names), short, strict=False))
