"""Gives short names, such as `_3`, to the functions and constants that modules import.

Two get the same short name only if no module uses both. A name is left alone if it ever appears
as a string, an attribute or a keyword, since a lookup by that name would then fail.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

Definition = ast.FunctionDef | ast.ClassDef


def shared_names(trees: list[ast.Module], kept: set[str]) -> dict[str, str]:
    """Map each name to its short name, except the `kept` ones, which other code looks up."""
    defined = {name for tree in trees for name in _functions_and_constants(tree)}
    fixed = {name for tree in trees for name in _names_used_literally(tree)}
    free = {name for name in defined - fixed - kept - {*dir(builtins)} if name[0] != "_"}
    neighbours: dict[str, set[str]] = defaultdict(set)
    for tree in trees:
        together = globals_of(tree) & free
        for name in together:
            neighbours[name] |= together
    short: dict[str, str] = {}
    for name in sorted(free, key=lambda name: (-len(neighbours[name]), name)):
        short[name] = next(numbers("_", {short.get(other, "") for other in neighbours[name]}))
    return short


def numbers(prefix: str, taken: Iterable[str] = ()) -> Iterator[str]:
    return (name for number in count() if (name := f"{prefix}{number}") not in taken)


def globals_of(tree: ast.Module) -> set[str]:
    """The module's global names, including those that its functions import."""
    imported = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    return imported.union(*map(bound_by, tree.body))


def bound_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, Definition):
        return {statement.name}
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _functions_and_constants(tree: ast.Module) -> Iterator[str]:
    """Classes are left out, since their names appear in error messages."""
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.Assign | ast.AnnAssign):
            yield from bound_by(statement)


def _names_used_literally(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(name)) | ast.Attribute(attr=name) | ast.keyword(str(name)):
                yield name
            case ast.alias(asname=str(name)) | ast.ExceptHandler(name=str(name)):
                yield name
            case ast.Global(names) | ast.Nonlocal(names):
                yield from names
            case ast.ImportFrom(str(module)) if module.startswith("scoreboard"):
                pass
            case ast.Import(aliases) | ast.ImportFrom(names=aliases, level=0):
                yield from (alias.name for alias in aliases)
            case ast.ClassDef(name, body=members):
                yield from {name}.union(*map(bound_by, members))
            case ast.FunctionDef(name) if node not in tree.body:
                yield name
