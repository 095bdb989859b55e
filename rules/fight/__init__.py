"""The combat engine: turn order, delayed spells and interrupts, for any ruleset."""
