import pickle
import subprocess
import sys
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import pytest

from rules.dice import DiceError, check_odds
from rules.dice.odds import distribution
from tests.rules.dice.brute_force import as_chances, chances_by

TOTAL = attrgetter("total")
FINITE = """
    7 2d6+3 d6*d4-d3 -d6/2 d8/d3 3dF d% 4d4kh3 4d4kl2 4d4dl1dh1 3d4kl 3d4kh d4+d6adv d6r1dis
    2d4r1 2d4ro<=2kh1 2d4xo 2d3xo>1kh2 2d3xodl1 2d3xodh1t2 3d3xodl1dh1 3d4kh2r1 3d3kh2xo
    3d3dl1r1kl1 3d4mi2ma3 3d4kh2mi3 2d4mi2r2 2d4r1mi2 3d4t3f1 3d4kh2cs>=3f1 2d3xor1 2d3r1xo
    2d3xo2xo3 d4xo4adv 2dFxo {d4,d6}kh1 {2d3,d4,d4}dl1 {d4,d6,3}t3 {d4,d4,d3}dl1dh1 (d4-2)mi1
"""
OPEN_ENDED = """
    d4! 2d3!! 2d4!kh1 2d4!!kh1 2d4!kl2 2d4!dl1 2d4kh1! 2d4!t3f1 2d4!!t5 2d4rr1 2d4rr2kh1
    d4!r1 d4r1! d4mi2!2 d4!adv 5-d4! dF! {d4!,d6}kh1 d6!5!6
"""


@pytest.mark.parametrize("text", FINITE.split())
def test_odds_equal_brute_force(text):
    odds = distribution(text)
    assert as_chances(odds.weights) == chances_by(TOTAL, text)
    assert list(odds.weights) == sorted(odds.weights)
    assert not odds.cut


@pytest.mark.parametrize("text", OPEN_ENDED.split())
def test_open_ended_odds_lie_within_what_brute_force_leaves_open(text):
    found = chances_by(TOTAL, text, rarest=10**5 if "!5" in text else 10**6)
    unexplored = 1 - sum(found.values())
    assert unexplored < 0.003
    odds = distribution(text)
    exact = as_chances(odds.weights)
    for total in found.keys() | exact.keys():
        assert -1e-6 < exact.get(total, 0) - found[total] < unexplored + 1e-6
    assert odds.cut == ("!" in text)


def test_a_cut_explosion_is_off_by_less_than_one_in_a_million():
    chances = distribution("d6!").at_least()
    for sixes in range(12):
        assert abs(chances.get(6 * sixes + 1, 0) - Fraction(1, 6**sixes)) < 1e-6


@pytest.mark.parametrize("text", ["1d20+5>=15", "d6<d8", "2d4=5", "3d4>2", "3d4kh2<=2"])
def test_tests_equal_brute_force(text):
    odds = distribution(text)
    assert odds.passes == chances_by(attrgetter("verdict.passed"), text)[True]
    assert as_chances(odds.weights) == chances_by(TOTAL, text)
    successes = as_chances(odds.successes) if odds.successes else {None: 1}
    assert successes == chances_by(attrgetter("verdict.successes"), text)


def test_a_repeat_gives_the_odds_of_one_roll():
    odds = distribution("stats", macros={"stats": "6#4d6k3+might"}, traits={"might": 1})
    assert odds.mean == Fraction(15869, 1296) + 1
    assert (odds.at_least()[4], odds.at_least()[19]) == (1, Fraction(21, 1296))
    assert odds.reading == ("4d6: keep the highest 3",)
    assert (odds.passes, odds.successes) == (None, None)
    assert pickle.loads(pickle.dumps(odds)) == odds


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("100d6", 350),
        ("20d20kh10", 152.54),
        ("10d10!>=8", 78.57),
        ("8d6!kh3", 15.70),
        ("30d10cs>=8", 9),
        ("1d1000", 500.5),
        ("d1000 adv", 667.17),
    ],
)
def test_everyday_rolls_are_answered(text, mean):
    check_odds(text)
    assert float(distribution(text).mean) == pytest.approx(mean, abs=0.005)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10000d6", "too big"),
        ("100d1000", "too big"),
        ("d1000000", "too big"),
        ("500d100kh250", "too big"),
        ("d1000!>1", "too big"),
        ("d1000*d1000*d1000", "too big"),
        ("d6; d8", "one roll at a time"),
        ("6/(d4-1)", "divide by zero"),
        ("d6*1000000000*1000000000", "A result can be at most"),
    ],
)
def test_refusals(text, expected):
    for attempt in (check_odds, distribution):
        with pytest.raises(DiceError, match=expected):
            attempt(text)


def test_checking_odds_does_not_load_icepool():
    code = "import sys, rules.dice as d; d.check_odds('4d6k3'); print('icepool' in sys.modules)"
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"False"
