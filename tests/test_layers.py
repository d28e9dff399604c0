"""import-linter holds the Python modules to their layers. It cannot read Cython, so this does."""

import re
from functools import cache
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "fastpuzzles"
CYTHON = sorted(path for ending in ("pyx", "pxi", "pxd") for path in PACKAGE.rglob(f"*.{ending}"))
# The nodes of Cython's parse tree that have names of their own inside.
SCOPES = {"CFuncDefNode", "DefNode", "CClassDefNode", "CStructOrUnionDefNode", "ComprehensionNode"}


def short_name(path):
    return path.relative_to(PACKAGE).as_posix()


@pytest.mark.parametrize("path", CYTHON, ids=short_name)
def test_cython_uses_only_its_own_puzzle_and_the_common_layer(path):
    source, home = path.read_text("utf-8"), path.relative_to(PACKAGE).parts[0]
    # An included file is part of its core, or of a kernel.
    package = next((folder for folder in path.parents if any(folder.glob("*.pyx"))), path.parent)
    used = [path.parent / name for name in re.findall(r'^include "(.*)"', source, re.MULTILINE)]
    for dots, module in re.findall(r"^ *from (\.+)(\S*) c?import", source, re.MULTILINE):
        used.append(package.joinpath(*[".."] * (len(dots) - 1), *module.split(".")))
    for module in re.findall(r"^ *(?:from|c?import) fastpuzzles\b(\S*)", source, re.MULTILINE):
        used.append(PACKAGE.joinpath(*module.split(".")))
    assert {file.resolve().relative_to(PACKAGE).parts[:1] for file in used} <= {
        (home,),
        ("_common",),
        ("_backend",),
    }


def test_only_the_backend_imports_a_compiled_core():
    imports_core = re.compile(r"^ *from \S*(\.core import| import core\b)", re.MULTILINE)
    importers = {path.name for path in PACKAGE.rglob("*.py") if imports_core.search(path.read_text("utf-8"))}
    assert importers == {"solvers.py"}


def test_the_common_layer_is_cimported():
    assert not list((PACKAGE / "_common").rglob("*.pxi"))


def pieces(path):
    """Yield each file and its stretches of source between includes, in the order that Cython reads them."""
    for index, text in enumerate(re.split(r'^include "(.*)"$', path.read_text("utf-8"), flags=re.MULTILINE)):
        if index % 2:
            yield from pieces(path.parent / text)
        else:
            yield path, text


def children(node):
    for attribute in {*node.child_attrs, "base_type"}:  # a cast does not list its type
        value = getattr(node, attribute, None)
        yield from (child for child in (value if isinstance(value, list) else [value]) if child is not None)


def names_in(scope):
    """Return the names that a parsed file, class or function defines, and those that it takes from outside."""
    defined, used = set(), set()
    # A function's arguments are its own, but those of a mere declaration are nobody's.
    inner_scopes = SCOPES if type(scope).__name__ == "CFuncDefNode" else {*SCOPES, "CFuncDeclaratorNode"}

    def assign(target):
        if target.is_name:
            defined.add(target.name)
        for item in getattr(target, "args", ()):
            assign(item)

    def visit(node):
        kind = type(node).__name__
        if kind in ("NameNode", "CSimpleBaseTypeNode"):
            used.add(node.name)
        elif kind in ("CNameDeclaratorNode", "CEnumDefNode", "CEnumDefItemNode", "FusedTypeNode"):
            defined.add(node.name)
        elif kind == "FromCImportStatNode":
            defined.update(alias or name for _, name, alias in node.imported_names)
        elif kind == "FromImportStatNode":
            defined.update(target.name for _, target in node.items)
        elif kind in ("SingleAssignmentNode", "ForInStatNode"):
            assign(node.lhs if kind == "SingleAssignmentNode" else node.target)
        for child in children(node):
            if type(child).__name__ in inner_scopes:
                defined.add(name_of(child))
                used.update(names_in(child)[1])
            else:
                visit(child)

    visit(scope)
    used.discard(None)  # a type that is left out
    if type(scope).__name__ == "CClassDefNode":  # a method does not see its class's names
        return defined, used
    return defined, used - defined


def name_of(node):
    while hasattr(node, "declarator") or hasattr(node, "base"):
        node = getattr(node, "declarator", None) or node.base
    return getattr(node, "class_name", None) or getattr(node, "name", None)


@cache
def names_in_source(source):
    from Cython.Compiler.TreeFragment import parse_from_strings

    return names_in(parse_from_strings("piece", source))


def early_uses(module):
    """Return each use of a name that only a later file defines. Cython itself allows these."""
    files = [(path.name, *names_in_source(source)) for path, source in pieces(module)]
    known, faults = set(), []
    for index, (file, defined, used) in enumerate(files):
        known |= defined
        for later_file, defined_later, _ in files[index + 1 :]:
            faults += [f"{file} uses {name} from {later_file}" for name in sorted(used & defined_later - known)]
    return faults


@pytest.mark.parametrize("module", [path for path in CYTHON if path.suffix == ".pyx"], ids=short_name)
def test_each_included_file_uses_only_those_above_it(module):
    pytest.importorskip("Cython")
    assert early_uses(module) == []


@pytest.mark.parametrize(
    ("use", "definition"),
    [
        ("cdef int f():\n    return late()", "cdef inline int* late():\n    return NULL"),
        ("cdef int f(const late* a):\n    return 0", "cdef struct late:\n    int a"),
        ("cdef struct S:\n    int a[late]", "cdef enum:\n    late = 1"),
        ("cdef class C:\n    cdef late a", "cdef class late:\n    pass"),
        ("cdef class C:\n    def late(self):\n        late()", "def late():\n    pass"),
        ("def f():\n    return [late for a in ()]", "from os import late"),
        ("a = <late>0", "from libc.stdint cimport int8_t as late"),
        ("a = late", "cdef int late = 1"),
    ],
)
def test_a_use_from_below_is_seen(tmp_path, use, definition):
    pytest.importorskip("Cython")
    (tmp_path / "use.pxi").write_text(f"{use}\n")
    (tmp_path / "definition.pxi").write_text(f"{definition}\n")
    (tmp_path / "right.pyx").write_text('include "definition.pxi"\ninclude "use.pxi"\n')
    (tmp_path / "wrong.pyx").write_text('include "use.pxi"\ninclude "definition.pxi"\n')
    assert early_uses(tmp_path / "right.pyx") == []
    assert early_uses(tmp_path / "wrong.pyx") == ["use.pxi uses late from definition.pxi"]
