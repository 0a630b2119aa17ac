"""Code is kept in the Pico's heap, so what is not in use is let go."""

import sys


def forget(package: str, is_dead: bool = False) -> None:
    """Drop a module or a whole package. Its code stays for as long as an object still uses it.

    Any word that looks like a pointer keeps an object, and through it a whole package.
    So if nothing will run that code again, `is_dead` has its modules emptied too.
    """
    if package in sys.modules and sys.implementation.name == "micropython":
        parent, name = package.rsplit(".", 1)
        delattr(sys.modules[parent], name)
        inner = package + "."
        for module in [package] + [module for module in sys.modules if module.startswith(inner)]:
            dropped = sys.modules.pop(module)
            if is_dead:
                dropped.__dict__.clear()
