import pytest

from rules.dice import DiceError, check_macro_name, validate
from tests.rules.dice.support import refusal, scripted

MACROS = {
    "sword": "1d20+5 Longsword",
    "pair": "2#d6 twins",
    "attack": "sword; 1d8 # damage",
    "hit": "d12+might>=10",
    "lucky": "d20 adv",
    "ping": "pong+1",
    "pong": "ping",
    "épée": "d4",
}
NAMES = {"macros": MACROS, "traits": {"might": 3, "wits": -1}}


@pytest.mark.parametrize(
    ("text", "faces", "totals"),
    [
        ("SWORD", [10], (15,)),
        ("sword+2", [10], (17,)),
        ("2*sword", [10], (30,)),
        ("sword adv", [3, 10], (15,)),
        ("d4+sword dis", [1, 3, 10], (9,)),
        ("sword>=15", [10], (15,)),
        ("lucky+d20", [3, 10, 1], (11,)),
        ("pair", [1, 2], (1, 2)),
        ("pair adv", [1, 2, 4, 3], (2, 4)),
        ("attack; Épée", [10, 8, 4], (15, 8, 4)),
        ("2#hit", [1, 12], (4, 15)),
        ("2x sword", [1, 2], (6, 7)),
        ("{sword,épée}kl", [1, 4], (4,)),
        ("d12+Might", [5], (8,)),
        ("d12-wits", [5], (6,)),
    ],
)
def test_names_roll_and_their_source_rolls_the_same_without_them(text, faces, totals):
    rolled = scripted(text, faces, **NAMES)
    assert rolled.totals == totals
    assert scripted(rolled.source, faces).totals == totals


@pytest.mark.parametrize(
    ("text", "label"), [("sword", "Longsword"), ("sword adv", "Longsword"), ("sword ogre", "ogre")]
)
def test_a_macro_keeps_its_label_unless_given_another(text, label):
    faces = [1, 2] if "adv" in text else [1]
    assert scripted(text, faces, **NAMES).results[0].line.label == label


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("swrod+2", "Did you mean sword+2?"),
        ("d12+migt", "Did you mean d12+might?"),
        ("ping", "ping → pong → ping"),
        ("pair+1", "cannot be part of a sum"),
        ("hit+1", "cannot be part of a sum"),
        ("2#pair", "stand alone"),
        ("attack adv", "stand alone"),
        ("+".join(["sword"] * 90), "1,000 characters"),
    ],
)
def test_refusals(text, expected):
    assert expected in refusal(text, **NAMES)


def test_macros_share_the_budget():
    assert "10,000 dice" in refusal("big+big", macros={"big": "6000d6"})
    doubling = {f"m{n}": f"m{n + 1}+m{n + 1}" for n in range(25)} | {"m25": "1"}
    assert "100 times" in refusal("m0", macros=doubling)
    chain = {f"m{n}": f"m{n + 1}" for n in range(40)} | {"m40": "1"}
    assert "32 deep" in refusal("m0", macros=chain)


def test_an_edited_macro_takes_effect():
    assert scripted("bonus", [], macros={"bonus": "1"}).totals == (1,)
    assert scripted("bonus", [], macros={"bonus": "2"}).totals == (2,)


def test_validate_follows_macros():
    validate("attack", **NAMES)
    with pytest.raises(DiceError, match="in the macro “hit”"):
        validate("hit", macros=MACROS)


@pytest.mark.parametrize("name", ["Sword", "dex", "sneak_attack2", "Straße", "dfoo", "a" * 50])
def test_an_accepted_name_can_be_rolled(name):
    assert check_macro_name(name) == name.casefold()
    assert scripted(f"1+{name}", [], macros={name.casefold(): "2"}).totals == (3,)


@pytest.mark.parametrize(
    "name", ["", "two words", "a-b", "a" * 51, "d20", "2d6", "dF", "d6x", "7", "ADV", "dis", "kh3"]
)
def test_refused_names(name):
    with pytest.raises(DiceError):
        check_macro_name(name)
