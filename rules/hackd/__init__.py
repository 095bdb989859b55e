"""Hack'D & Slash'D: d12 checks, fixed damage and spells that scale with mana."""

from rules.hackd import combat, entries, lore, magic, sheets
from rules.ruleset import Ruleset

RULESET = Ruleset(
    name="hackd",
    title="Hack'D & Slash'D",
    options=frozenset({"edge", "mana", "trait", *entries.TRAITS, *lore.OPTIONS}),
    entries=entries.SECTIONS,
    checks=(*entries.TRAITS, "armor"),
    traits=entries.TRAITS,
    kin=(),
    sheets=sheets,
    combat=combat,
    magic=magic,
    lore=lore,
)
