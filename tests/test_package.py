import dataclasses
import doctest
import inspect
import json
import pickle
import pydoc
import re
import typing
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest

import fastpuzzles
from fastpuzzles import fallback

from .support import run_python, starts_process

RESULTS = [
    fallback.best_moves([[2, 2]]),
    fallback.slide([[2, 2]], "left"),
    fallback.best_combo(["ORG"], recolor=1),
    fallback.combo_odds(["OG"], "R", 1),
    fallback.slide_all(np.full((2, 1, 2), 2), "left"),
]


def parameters(function):
    return [
        (p.name, p.kind, p.default)
        for p in inspect.signature(function, follow_wrapped=False).parameters.values()
    ]


@pytest.mark.parametrize("name", fallback.__all__)
def test_twins_have_the_same_signature(compiled, name):
    ours, theirs = getattr(compiled, name), getattr(fallback, name)
    assert (ours is theirs) == name.startswith("verify_")
    assert parameters(ours) == parameters(theirs)
    assert ours.__doc__ == theirs.__doc__
    assert pickle.loads(pickle.dumps(ours)) is ours


@pytest.mark.parametrize("name", fallback.__all__)
def test_docstring_examples(solver, name):
    test = doctest.DocTestParser().get_doctest(getattr(solver, name).__doc__, vars(solver), name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


@pytest.mark.parametrize("result", RESULTS, ids=lambda result: type(result).__name__)
def test_results_are_values(result):
    twin = pickle.loads(pickle.dumps(result))
    assert twin == result
    assert hash(twin) == hash(result)
    assert repr(vars(twin)) == repr(vars(result))
    assert result != repr(result)
    field = next(iter(vars(result)))
    with pytest.raises(AttributeError):
        setattr(result, field, 0)
    with pytest.raises(AttributeError):
        delattr(result, field)


@pytest.mark.parametrize("name", ["Play", "Slide", "Slides", "Combo", "Odds", "Tour"])
def test_help_explains_each_field_of_a_result(name):
    result = getattr(fastpuzzles, name)
    page = pydoc.plain(pydoc.render_doc(result))
    for field in dataclasses.fields(result):
        assert field.name.startswith("_") or f"    {field.name}: " in page


def test_the_first_releases_pickles_load():
    stored = json.loads(Path(__file__).with_name("first_release_pickles.json").read_text())
    # The last holds arrays of NumPy 2, which NumPy 1 cannot read.
    count = len(RESULTS) - np.__version__.startswith("1.")
    loaded = [pickle.loads(b64decode(text)) for text in stored[:count]]
    assert loaded == RESULTS[:count]
    for old, new in zip(loaded, RESULTS[:count], strict=True):
        public = [name for name in vars(new) if not name.startswith("_")]
        assert [repr(getattr(old, name)) for name in public] == [repr(getattr(new, name)) for name in public]


def test_the_stub_has_the_names_that_are_loaded_on_first_use():
    stub = Path(fastpuzzles.__file__).with_suffix(".pyi").read_text()
    homes = {name: module for module, name in re.findall(r"from \.(\S*) import (\w+) as", stub)}
    assert homes == {**fastpuzzles._MODULES, "fallback": ""}


def test_slides_stay_read_only_through_a_pickle():
    slides = pickle.loads(pickle.dumps(RESULTS[-1]))
    assert not slides.moved.flags.writeable
    assert not slides.score.flags.writeable


def test_compiled_results_have_every_field_in_order(core):
    for result in (core.best_moves([[2, 2]]), core.slide([[2, 2]], "left"), core.best_combo(["OR"])):
        assert list(vars(result)) == [field.name for field in dataclasses.fields(result)]


@pytest.mark.parametrize("name", ["Play", "Slide", "Slides", "Combo", "Odds", "Tour", "Step", "Explanation"])
def test_a_results_annotations_resolve(name):
    assert typing.get_type_hints(getattr(fastpuzzles, name))


@starts_process
@pytest.mark.parametrize("name", fastpuzzles.available_backends())
def test_a_backend_can_be_forced(name):
    code = "import fastpuzzles as f; print(f.backend(), f.max_block([[2, 2]]))"
    assert run_python("-c", code, FASTPUZZLES_BACKEND=name).stdout == f"{name} 4\n"


@starts_process
def test_a_backend_that_cannot_run_fails_the_import():
    done = run_python("-c", "import fastpuzzles", FASTPUZZLES_BACKEND="abacus")
    assert "ImportError: FASTPUZZLES_BACKEND is 'abacus', but this machine can only run" in done.stderr


@starts_process
def test_a_missing_core_warns_once_and_falls_back(compiled):
    code = "import sys; sys.modules['fastpuzzles._blocks.core'] = None\n"
    code += "import fastpuzzles as f; print(f.backend(), f.max_block([[2, 2]]))"
    done = run_python("-c", code, FASTPUZZLES_BACKEND="")
    assert done.stdout == "python 4\n"
    assert done.stderr.count("RuntimeWarning") == 1
    assert "fastpuzzles._blocks.core" in done.stderr
    assert run_python("-c", code, FASTPUZZLES_BACKEND="portable").returncode == 1


@starts_process
def test_import_loads_only_the_standard_library():
    code = "import sys; before = set(sys.modules); import fastpuzzles; fastpuzzles.max_block([[2]])\n"
    code += "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    loaded = set(run_python("-c", code).stdout.split())
    loaded.discard("_missing_stdlib_info")  # part of Python 3.15, though not in its list of names
    assert [name for name in loaded if "cython" not in name] == ["fastpuzzles"]
