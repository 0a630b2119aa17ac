"""Inlines the firmware's small constants, since every name takes some of a Pico's heap.

MicroPython's `const` does this too, but only within a module.
"""

import ast
from collections import Counter
from collections.abc import Iterator

# MicroPython stores a string of up to this length once, however many modules have it.
_LONGEST_SHARED = 10
# A copy of a path takes less heap than the module that would be imported for it.
_LONGEST_PATH = 15

# (module, name)
Place = tuple[str, str]


class Constants:
    """Rewrites modules. `sources` maps each name to its text; a package is `package.__init__`.

    Modules that are `untouched` are not rewritten, so the constants that they use stay defined.
    """

    def __init__(self, sources: dict[str, str], untouched: set[str]) -> None:
        trees = {module: ast.parse(source) for module, source in sources.items()}
        self._values = {
            (module, name): value
            for module, tree in trees.items()
            if module not in untouched and not module.endswith(".__init__")
            for name, value in _constants_in(tree)
        }
        self._kept = {
            place
            for module in untouched
            for _, place in _uses(trees[module], _imports(module, trees[module]), module)
        }

    def inlined(self, module: str, source: str) -> str:
        tree = ast.parse(source)
        imports = _imports(module, tree)
        values = {
            node: self._values[place]
            for node, place in _uses(tree, imports, module)
            if place in self._values
        }
        _Inliner(values).visit(tree)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        gone = {
            (node.value if isinstance(node, ast.Attribute) else node).id  # type: ignore[attr-defined]
            for node in values
        }
        unused_imports = (gone - used) | {
            name for name, place in imports.items() if place in self._values
        }
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                node.names = [a for a in node.names if (a.asname or a.name) not in unused_imports]
        _EmptyImports().visit(tree)
        tree.body = [node for node in tree.body if not self._is_unneeded(module, node)]
        return ast.unparse(tree)

    def _is_unneeded(self, module: str, statement: ast.stmt) -> bool:
        places = [(module, name) for name, _ in _assigned(statement)]
        return bool(places) and all(p in self._values and p not in self._kept for p in places)


class _Inliner(ast.NodeTransformer):
    def __init__(self, values: dict[ast.expr, int | str]) -> None:
        self._values = values

    def visit(self, node: ast.AST) -> ast.AST:
        if node in self._values:
            return ast.parse(repr(self._values[node]), mode="eval").body
        return self.generic_visit(node)


class _EmptyImports(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return node if node.names else ast.Pass()


def _assigned(statement: ast.stmt) -> list[tuple[str, ast.expr]]:
    """The pairs in `A = 1` or `A, B = 1, 2`."""
    match statement:
        case ast.Assign([ast.Name(name)], value):
            return [(name, value)]
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            return [(ast.unparse(name), value) for name, value in zip(names, values, strict=True)]
    return []


def _constants_in(tree: ast.Module) -> Iterator[tuple[str, int | str]]:
    stores = Counter(
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    )
    for statement in tree.body:
        for name, expression in _assigned(statement):
            try:
                value = ast.literal_eval(expression)
            except ValueError:
                continue
            if _is_small(value) and name.isupper() and stores[name] == 1:
                yield name, value


def _is_small(value: object) -> bool:
    if type(value) is str:
        return len(value) <= (_LONGEST_PATH if value.startswith("/") else _LONGEST_SHARED)
    return type(value) is int


def _imports(module: str, tree: ast.Module) -> dict[str, Place]:
    """Where each name that a module imports comes from."""
    imports: dict[str, Place] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            package = module.split(".")[: -node.level] if node.level else []
            origin = ".".join(package + ([node.module] if node.module else []))
            imports |= {alias.asname or alias.name: (origin, alias.name) for alias in node.names}
    return imports


def _uses(
    tree: ast.Module, imports: dict[str, Place], module: str
) -> Iterator[tuple[ast.expr, Place]]:
    """Each name that is read, and where it would be defined if it were a constant."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()):
                yield node, imports.get(name, (module, name))
            case ast.Attribute(ast.Name(name), attribute, ast.Load()) if name in imports:
                yield node, (".".join(imports[name]), attribute)
