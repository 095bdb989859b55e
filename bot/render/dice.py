"""Replies to rolls and macros."""

from collections.abc import Sequence

from bot.render.reply import Button, Card, Reply, control_id, notice
from bot.render.rolls import roll_text
from bot.render.text import bold, clip, escape, width
from rules.dice import Roll

REVEAL = Button("Reveal", "reveal", "primary")
_LONGEST_IN_ID = 85


def rolled(roll: Roll, secret: bool, roller: str | None) -> Reply:
    """`roller` is for a press, which shows no command above its reply."""
    who = f"{bold(roller)} rolls\n" if roller else ""
    # Dice that are too long for the button's id travel in the footer.
    in_id = roll.source if width(roll.source) <= _LONGEST_IN_ID else ""
    card = Card(who + roll_text(roll, 3600), footer="" if in_id else roll.source)
    return Reply((card,), (_again(in_id, secret), *[REVEAL] * secret), private=secret)


def revealed(roller: str, secret: Card, control_ids: Sequence[str]) -> Reply:
    card = secret._replace(text=f"{bold(roller)} reveals a secret roll\n{secret.text}")
    again = [_again(id.split("|", 2)[2], False) for id in control_ids if id.startswith("again|")]
    return Reply((card,), tuple(again), private=False)


def macro_saved(name: str, dice: str) -> Reply:
    return notice(f"Saved {bold(name)}: {clip(escape(dice), 1500)}\n`/roll` now offers it first.")


def macro_deleted(name: str) -> Reply:
    return notice(f"Deleted {bold(name)}.")


def _again(text: str, secret: bool) -> Button:
    return Button("Roll again", control_id("again", "secret" * secret, text))
