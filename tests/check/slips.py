"""The likely wrong results of each kind of line. The blocks boards are bred to expose them all."""

from functools import cache

from fastpuzzles._check.blocks import pushes
from fastpuzzles._check.blocks.patterns import features, patterns
from fastpuzzles._check.blocks.pushes import by_the_rules, pushed

# These keep the sum of the tiles, so only a well-chosen board shows them.
SUBTLE_PUSHES = (
    pushes.merging_with_the_next,
    pushes.merging_until_stuck,
    pushes.pairing_from_the_far_end,
    pushes.merging_once,
    pushes.never_merging,
    pushes.leaving_gaps,
    pushes.jumping_over_tiles,
)


def pattern_of(line):
    return patterns().get(features(line))


@cache
def slips(pattern):
    """Return a push for each wrong result that this line is likely to get. Each is right on other lines."""
    right = pushed(by_the_rules, pattern)
    wrong = {pushed(push, pattern): push for push in _likely_pushes(pattern)}
    return [_only_on(pattern, push) for result, push in wrong.items() if result != right]


def _likely_pushes(pattern):
    yield from SUBTLE_PUSHES
    if by_the_rules(pattern) == pushes.never_merging(pattern):
        yield pushes.staying


def _only_on(pattern, push):
    return lambda line: push(line) if pattern_of(line) == pattern else by_the_rules(line)
