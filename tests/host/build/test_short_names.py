import ast
import inspect
import subprocess
import sys
from importlib import import_module

from chalker.build.bytecode import PACKAGE, fingerprint, for_a_board, named_in_full
from chalker.build.shorten.private_names import ShortNames
from scoreboard.features.nights.night import KINDS
from scoreboard.rules import catalogue

BASE = """
_STEP = 2
def _double(value): return value * _STEP
class Base:
    def __init__(self, start, by=1):
        self._mine, self._shared = start, by
    def _grown(self): return _double(self._mine)
    def total(self): return self._grown() + self._shared
"""
CHILD = """
class Child(Base):
    def __init__(self, start):
        super().__init__(start, by=10)
        self._own, self._more = 100, 1000
    def _extra(self): return self._own + self._more + self._shared
    def total(self): return super().total() + self._extra()
"""


def test_shortened_code_does_the_same_with_fewer_names():
    names, space = ShortNames([BASE, CHILD]), {}
    short = names.shortened(BASE) + "\n" + names.shortened(CHILD)
    exec(short, space)
    assert space["Child"](3).total() == 1126
    gone = ("_STEP", "_double", "value", "start", "_mine", "_grown", "_own", "_extra")
    assert [name for name in gone if name in short] == []


def test_classes_that_are_unrelated_shorten_an_attribute_that_both_have_unless_one_reaches_in():
    classes = "class {}:\n    def set(self, other): self._kept, self._own = {}._kept, self._own\n"
    first, second = classes.format("First", "self"), classes.format("Second", "other")
    names = ShortNames([first, second])
    for short in map(names.shortened, (first, second)):
        assert ("_kept" in short, "_own" in short) == (True, False)


def test_a_short_name_gives_its_function_back():
    assert ShortNames([BASE, CHILD]).functions_called(BASE, "_a0") == ["_grown"]


TOOLS = """
SIZES = (1, 2)
def twice(number): return 2 * number
def called_by_text(): return 3
def called_on_its_module(): return 4
def both(first, second): return [first].count(second) + twice(first)
"""
USER = """
from . import tools
from .tools import SIZES, both as pair, twice
class Holder:
    def _asked(self): return 5
def total(count):
    from .tools import both
    dynamic = getattr(tools, "called_by_text")() + getattr(Holder(), "_asked")()
    return twice(SIZES[count]) + both(1, second=1) + dynamic + tools.called_on_its_module()
"""


def test_modules_agree_on_shared_names_and_keep_those_that_are_looked_up(tmp_path):
    names = ShortNames([TOOLS, USER], kept={"tools", "total"})
    (tmp_path / "made").mkdir()
    (tmp_path / "made/tools.py").write_text(tools := names.shortened(TOOLS))
    (tmp_path / "made/user.py").write_text(names.shortened(USER))
    program = "from made.user import total, pair; print(total(1), pair(2, 2))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path).split() == [
        b"19",
        b"5",
    ]
    assert [name for name in ("SIZES", "twice", "both", "first", "number") if name in tools] == []


def shortened_modules():
    return [source for source in PACKAGE.rglob("*.py") if "drivers" not in source.parts[-2:]]


def test_every_function_of_the_firmware_is_named_in_full_in_a_traceback():
    renamed = 0
    for source in shortened_modules():
        module = ".".join(source.relative_to(PACKAGE.parent).with_suffix("").parts)
        real, short = (
            [node.name for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)]
            for text in (source.read_text(encoding="utf-8"), for_a_board(source))
        )
        renamed += len(set(real) - set(short))
        frame = f'File "{module.removesuffix(".__init__")}", line 1, in '
        told = named_in_full("\n".join([f"Firmware {fingerprint()}", *(frame + n for n in short)]))
        assert told.split("\n")[1:] == [frame + name for name in real]
    assert renamed > 200


def test_names_are_worked_out_at_run_time_only_where_the_build_allows_for_it():
    """These reach only public attributes, entry points and modules, which keep their names."""
    found = set()
    for source in shortened_modules():
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(), *_]):
                    pass
                case ast.Call(ast.Name("getattr" | "hasattr" | "setattr" | "delattr")):
                    found.add(source.relative_to(PACKAGE).as_posix())
                case ast.Call(ast.Name(called), keywords=keywords) if called != "dict":
                    assert called not in ("globals", "locals", "vars", "dir", "eval", "exec"), (
                        source
                    )
                    assert all(keyword.arg for keyword in keywords), source
                case ast.Call(ast.Attribute(), keywords=keywords):
                    assert all(keyword.arg for keyword in keywords), source
                case ast.alias(name):
                    assert name != "*", source
    rules = {f"rules/{name}.py" for name in ("game", "match", "moves")}
    assert found <= rules | {
        "features/nights/night.py",
        "features/resume/reading.py",
        "overlays.py",
    }


def test_what_is_stored_by_its_attributes_has_no_private_one():
    """Or snapshots and nights would be written under names that change with the build."""
    stored = {catalogue.read_game(name)[0] for name in catalogue.game_names()}
    stored |= {
        import_module("scoreboard.features.nights." + k.replace("-", "_")).NIGHT for k in KINDS
    }
    for kind in {base for each in stored for base in each.__mro__} - {object}:
        for node in ast.walk(ast.parse(inspect.getsource(kind))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert not node.attr.startswith("_"), (kind, node.attr)
