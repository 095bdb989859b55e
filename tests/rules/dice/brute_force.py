"""Odds found by sending every sequence of faces through the real roller."""

from collections import Counter
from fractions import Fraction

from rules.dice import EnteredDice, roll


class OutOfFaces(Exception):
    pass


class AskForMore:
    def roll(self, sides):
        raise OutOfFaces(sides)


def every_result(text, rarest):
    """Results with their chances, leaving out sequences rarer than one in `rarest`."""
    pending = [((), 1)]
    while pending:
        faces, one_in = pending.pop()
        try:
            yield roll(text, EnteredDice(faces, AskForMore())).results[0], Fraction(1, one_in)
        except OutOfFaces as wanted:
            [sides] = wanted.args
            if one_in * sides <= rarest:
                pending += [((*faces, face), one_in * sides) for face in range(1, sides + 1)]


def chances_by(key, text, rarest=10**9):
    chances = Counter()
    for result, chance in every_result(text, rarest):
        chances[key(result)] += chance
    return chances


def as_chances(weights):
    denominator = sum(weights.values())
    return {outcome: Fraction(weight, denominator) for outcome, weight in weights.items()}
