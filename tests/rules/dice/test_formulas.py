import pytest

from rules.dice import DiceError, EnteredDice, formula
from tests.rules.dice.support import NoDice


@pytest.mark.parametrize(
    ("text", "faces", "total", "kept", "dice_count"),
    [
        ("7", [], 7, (), 0),
        ("d8", [5], 5, (5,), 1),
        (" 2d6 - 1 ", [6, 2], 7, (6, 2), 2),
        ("2d6*2", [6, 2], 16, (6, 2), 2),
        ("2dF+1", [1, 1], -1, (-1, -1), 2),
        ("3d6kh2+d4", [4, 1, 6, 2], 12, (4, 6, 2), 4),
        ("2d6r1", [1, 3, 5], 8, (3, 5), 2),
        ("{2d4,d6}kh1", [3, 4, 6], 7, (3, 4), 3),
    ],
)
def test_formula(text, faces, total, kept, dice_count):
    assert formula(text).roll(EnteredDice(faces, NoDice())) == (total, kept)
    assert formula(text).dice_count == dice_count


@pytest.mark.parametrize(
    "text", ["2#d6", "1#d6", "d6;d6", "d20>10", "d4 goblins", "d4 # x", "d4[fire]", "d4+might", ""]
)
def test_anything_more_than_one_number_is_refused(text):
    with pytest.raises(DiceError):
        formula(text)
