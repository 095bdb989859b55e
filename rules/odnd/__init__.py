"""OD&D with Griff's damage by size and reach."""

from rules.odnd import combat, entries, lore, magic, sheets, tables
from rules.ruleset import Ruleset

RULESET = Ruleset(
    name="odnd",
    title="OD&D",
    options=frozenset({"charge", "spill", "kin", *lore.OPTIONS}),
    entries=entries.SECTIONS,
    checks=tables.SAVES,
    traits=(),
    kin=tuple(tables.KIN),
    sheets=sheets,
    combat=combat,
    magic=magic,
    lore=lore,
)
