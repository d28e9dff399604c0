"""The rules travel as one value: into a search, and out again with its result."""

import copy
import pickle
from base64 import b64decode

import pytest

from fastpuzzles import Combo, fallback
from fastpuzzles._combos import reference
from fastpuzzles._combos.plan import Plan
from fastpuzzles._combos.results import rules_of
from fastpuzzles._combos.rules import check_rules

ROWS = ("OAB", "ABA")
OPTIONS = {"color": "A", "teleport": True, "recolor": 1, "neighbors": 4, "colors": "AB"}
QUESTIONS = [
    (("ORG", "RRB"), {}),
    (ROWS, OPTIONS),
    (("RRG", "GRB"), {"free_start": True, "end": (1, 1), "colors": "BGR"}),
]
# best_combo(ROWS, **OPTIONS), from a release that kept four of the rules in a tuple.
STORED_WITH_A_TUPLE = (
    "gASVuAAAAAAAAACMC2Zhc3RwdXp6bGVzlIwFQ29tYm+Uk5QpgZR9lCiMBmxlbmd0aJRLA4wFY29sb3KUjAFBlIwFc3RhcnSUSwBL"
    "AIaUjARwYXRolEsASwGGlEsASwKGlEsBSwKGlIeUjAlyZWNvbG9yZWSUaAyFlIwHb3B0aW1hbJSIjAVib3VuZJRLA4wFYm9hcmSU"
    "jANPQUKUjANBQkGUhpSMA2VuZJROjAhfb3B0aW9uc5QoaAeISwFLBHSUdWIu"
)


@pytest.mark.parametrize(("rows", "options"), QUESTIONS)
def test_a_result_keeps_its_rules(twin, rows, options):
    combo = twin.best_combo(rows, **options)
    stored = pickle.dumps(combo)
    assert b"_combos" not in stored
    for kept in (combo, pickle.loads(stored), copy.copy(combo)):
        assert rules_of(kept) == check_rules(**options)


def test_a_pickle_with_a_tuple_of_options_keeps_its_rules():
    combo = pickle.loads(b64decode(STORED_WITH_A_TUPLE))
    fresh = fallback.best_combo(ROWS, **OPTIONS)
    assert combo == fresh
    assert rules_of(combo) == check_rules(**OPTIONS)
    assert combo.to_svg(solution=False) == fresh.to_svg(solution=False)


def test_a_result_built_by_hand_has_the_rules_that_it_shows():
    combo = Combo(1, "A", None, ((0, 0),), (), True, 1, ("AB*#",), (0, 0))
    assert rules_of(combo) == check_rules(free_start=True, end=(0, 0), colors="AB")


@pytest.mark.parametrize(("rows", "options"), QUESTIONS)
def test_find_chain_gives_the_plan_of_best_combo(twin, rows, options):
    backend = reference
    if twin.best_combo is not reference.best_combo:
        from fastpuzzles._combos import core as backend
    combo = twin.best_combo(rows, **options)
    plan = backend.find_chain(rows, check_rules(**options), None)
    assert plan._asdict() == {name: getattr(combo, name) for name in Plan._fields}


@pytest.mark.parametrize(
    ("name", "good", "bad"), [("neighbors", 4, 4.0), ("recolor", 1, 1.0), ("teleport", True, 1.0)]
)
def test_an_option_is_refused_though_it_equals_one_that_was_accepted(twin, name, good, bad):
    assert twin.max_combo(["OR"], **{name: good}) == 1
    with pytest.raises(TypeError, match=name):
        twin.max_combo(["OR"], **{name: bad})
