import random

import pytest

from rules.dice import DiceError, EnteredDice, RandomDice, roll


class NoDice:
    def roll(self, sides):
        raise AssertionError(f"an unexpected d{sides} was rolled")

    def roll_many(self, count, sides):
        return [self.roll(sides) for _ in range(count)]


def seeded(seed=1):
    return RandomDice(random.Random(seed).randbytes)


def scripted(text, faces, **names):
    """A roll that must use exactly these faces."""
    dice = EnteredDice(faces, NoDice())
    rolled = roll(text, dice, **names)
    assert dice.unused == ()
    return rolled


def refusal(text, **names):
    """The message for text that is refused before any die is rolled."""
    with pytest.raises(DiceError) as caught:
        roll(text, NoDice(), **names)
    return str(caught.value)
