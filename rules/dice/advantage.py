"""Advantage and disadvantage: one die becomes two, and one of them is kept."""

from collections.abc import Sequence

from rules.dice.tree import DiceTerm, Explode, Keep, Pool


def grant_advantage(terms: Sequence[DiceTerm | Pool], *, highest: bool) -> bool:
    """Give it to the first single d20, else the first single die. False if there is neither."""
    singles = [term for term in terms if type(term) is DiceTerm and _is_single(term)]
    if not singles:
        return False
    chosen = next((term for term in singles if term.size == "20"), singles[0])
    chosen.count = 2
    chosen.modifiers = (
        # Each of the two has to be compared together with its own explosions.
        *(Explode(m.on, m.once, True) if type(m) is Explode else m for m in chosen.modifiers),
        Keep(1, highest, from_advantage=True),
    )
    return True


def _is_single(term: DiceTerm) -> bool:
    """One die, whose explosions are only ever added up."""
    before_adding = term.modifiers if term.tally else term.modifiers[:-1]
    return term.count == 1 and not any(
        type(modifier) is Explode and not modifier.compounds for modifier in before_adding
    )
