import random

from hypothesis import given
from hypothesis import strategies as st

from tests.rules.dice.arbitrary import PIECES, any_text, check_text


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_roll_or_a_refusal(text):
    check_text(text)


def test_dice_like_text_gives_rolls_and_refusals_within_the_budget():
    chance = random.Random(12)
    rolled = [check_text(any_text(chance), seed) for seed in range(1500)]
    assert 150 < sum(rolled) < 1350
