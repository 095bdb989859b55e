import pytest

from tests.rules.dice.support import scripted

PLAIN_WORDS = (
    "elf|dex|disarm|red|red 2|die!|x ray|e-mail|max damage|fire|Kick|pH level|t-rex|"
    "DC15|2nd attack|(stealth)|advance|might|Öl – 火|<@&1>|per 3|vs AC 15"
)


def spellings(*rows):
    return [(text, *rest) for texts, *rest in rows for text in texts.split("|")]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    spellings(
        ("d20|1D20|  d20 |１ｄ２０", [17], 17),
        ("2d6+3|2 d6 + 3|2 d 6+3|2d6\u00a0+\u00a03|2d6--3", [4, 5], 12),
        ("d6-2|d6−2|d6 – 2|d6—2|-2+d6", [5], 3),
        ("1+d6*2|1+d6×2|1+2*d6", [5], 11),
        ("(1+d6)*2|{1+d6}*2|((1+d6))*2", [5], 12),
        ("d8/2|d8÷2|d8//2", [7], 3),
        ("-d8/2", [7], -4),
        ("7|20-10-3|56/4/2", [], 7),
        ("d%|1d100", [100], 100),
        ("4dF|4df", [1, 2, 3, 3], 1),
        ("4dFkh2|4dFcs>0", [1, 2, 3, 3], 2),
        ("4d6kh3|4d6k3|4d6 k3|4D6KH3|4d6 kh 3|4d6dl|4d6d|4d6d1|4d6 d1|4d6pl1", [3, 1, 6, 4], 13),
        ("4d6kl3|4d6dh|4d6dh1|4d6ph|4d6 ph1", [3, 1, 6, 4], 8),
        ("2d20k|2d20kh|2d20 kh|2d20 kh stealth", [3, 18], 18),
        ("2d20kl|2d20kh-15", [3, 18], 3),
        ("4d6dl1dh1", [3, 1, 6, 4], 7),
        ("2d6!|2d6x|2d6e|2d6ie|2d6e6|2d6ie6|2d6x=6|2d6 !|2d6 e6|2d6!!|2d6!>5", [6, 3, 6, 2], 17),
        ("2d6!>=5|2d6x>4|2d6e≥5|2d6 ie>=5|2d6 !>=5|2d6!!>=5", [5, 3, 6, 2], 16),
        ("2d6e5", [5, 6, 2], 13),
        ("2d6xo|2d6xo>=5", [6, 3, 6], 15),
        ("2d6!!kh1", [6, 3, 4], 10),
        ("2d6!kh1|2d6xkh", [6, 3, 4], 6),
        ("2d6kh1!", [6, 6, 4], 10),
        ("2d6r1|2d6ro1|2d6r|2d6r<2|2d6 r1|2d6ro<=2", [1, 3, 1], 4),
        ("2d6rr1|2d6ir1|2d6rr<2|2d6 ir1", [1, 3, 1, 5], 8),
        ("2d6r2", [1, 2, 5], 6),
        ("2d6r1mi3", [1, 2, 6], 9),
        ("2d6mi2r2", [1, 2, 6, 1], 7),
        ("2d6mi2|2d6min2|2d6 min 2", [1, 6], 8),
        ("2d6ma5|2d6max5", [1, 6], 6),
        ("4d10cs>=8|4d10cs>7|4d10t8|4d10 t8|4d10>>8", [8, 10, 7, 1], 2),
        ("4d10cs8|4d10cs<7", [8, 10, 7, 1], 1),
        ("4d10cs>=8f1|4d10t8f1|4d10 t8 f1|4d10>>8f1|4d10>7f1|4d10f1t8", [8, 10, 7, 1], 1),
        ("2d10!t8|2d10 t8 ie10|2d10xcs>=8", [10, 2, 9], 2),
        ("d20 adv|adv d20|d20adv|1d20 ADV|d20 advantage|d20 stealth adv", [4, 15], 15),
        ("d20+5 dis|d20 dis + 5|dis d20+5|(d20 dis)+5|d20+5 disadvantage", [4, 15], 9),
        ("d4+d20 adv", [2, 4, 15], 17),
        ("2d6+d12+d4 adv", [1, 1, 4, 11, 2], 15),
        ("d6! adv", [6, 5, 2], 8),
        ("d20r1 dis", [1, 9, 12], 9),
        ("(d6,d8)kh1|{d6,d8}kh1|{d6, d8} k|(d6,d8)dl1", [5, 7], 7),
        ("{2d6,d8}kh1", [4, 4, 7], 8),
        ("(d6,d8)", [5, 7], 12),
        ("{d6,d8}t6", [5, 7], 1),
        ("(d4-2)min1", [1], 1),
        ("2d6[fire]+1[a;b]", [2, 3], 6),
        ("1d1", [1], 1),
    ),
)
def test_spelling(text, faces, total):
    assert scripted(text, faces).totals == (total,)


@pytest.mark.parametrize("text", ["2#2d6", "2x2d6", "2 2d6", "2 x 2d6", "2 # 2d6", "2d6; 2d6;"])
def test_several_rolls(text):
    assert scripted(text, [1, 2, 5, 6]).totals == (3, 11)


@pytest.mark.parametrize(
    ("text", "face", "passed"),
    [
        ("1d20+5>=15", 10, True),
        ("1d20+5 >= 15", 9, False),
        ("1d20+5>15", 10, False),
        ("1d20<10", 10, False),
        ("1d20≤10", 10, True),
        ("1d20=10", 10, True),
        ("1d20>=5+6", 10, False),
    ],
)
def test_a_test_of_the_total(text, face, passed):
    verdict = scripted(text, [face]).results[0].verdict
    assert (verdict.passed, verdict.successes) == (passed, None)


@pytest.mark.parametrize(
    ("text", "successes"),
    [("3d10>7", 2), ("3d10kl2>7", 1), ("3d10kh1>7", None), ("3d10>=15", None), ("3d10+0>7", None)],
)
def test_a_bare_comparison_on_a_pool_is_also_counted(text, successes):
    assert scripted(text, [8, 7, 10]).results[0].verdict.successes == successes


@pytest.mark.parametrize(
    ("text", "label"),
    [
        *[(f"1d20 {words}", words) for words in PLAIN_WORDS.split("|")],
        ("1d20 # 2d6 adv", "2d6 adv"),
        ("1d20#Fire", "Fire"),
        ("1d20 ! 3 goblins", "3 goblins"),
        ("1d20 !sneak", "sneak"),
        ("1d20 # [a;b]", "[a;b]"),
    ],
)
def test_labels(text, label):
    [result] = scripted(text, [20], traits={"might": 3}).results
    assert (result.total, result.line.label) == (20, label)


def test_a_semicolon_ends_a_comment():
    assert scripted("d6 # one; d8 # two", [1, 2]).totals == (1, 2)


def test_faces_are_natural_and_include_dropped_and_rerolled_dice():
    rolled = scripted("2d20r1mi5kh1; d6!!+d%+dF+{d20,d3}kl", [1, 3, 19, 6, 2, 40, 1, 7, 2])
    assert rolled.faces(20) == [1, 3, 19, 7]
    assert (rolled.faces(6), rolled.faces(100), rolled.faces(3)) == ([6, 2], [40], [2])
