"""The reply to a game action: what happened, who is up, and what can be tapped next."""

from collections.abc import Sequence

from bot.render import board as boards
from bot.render.reply import Button, Card, Control, Reply, control_id
from bot.render.story import colour, story
from bot.render.text import GAP
from rules.events import Did, Event, Fact, Undone
from rules.names import key_of
from rules.views.board import Board

SHOP = Button("Shop", "shop|0|")
SHEET = Button("Pack", "sheet|")
LEVEL_UP = Button("Level up", "level||", "success")
_MOST_PINGS = 80  # what fits in a message
_WHOLE_BOARD = frozenset({Did.START, Did.ROUND, Did.REORDER, Did.RESUME})


def wants_whole_board(events: Sequence[Event]) -> bool:
    return any(
        isinstance(e, Undone) or (isinstance(e, Fact) and e.did in _WHOLE_BOARD) for e in events
    )


def outcome(
    events: Sequence[Event], board: Board | None, called: Sequence[str], wearable: bool = False
) -> Reply:
    """`wearable`: what was bought, if anything, can be equipped."""
    pings, tint = tuple(dict.fromkeys(called))[:_MOST_PINGS], colour(events)
    if board is None:
        return Reply(
            (Card(story(events, 3900), tint),), _next_steps(events, wearable), False, pings
        )
    if board.lines:
        # The board's heading says which round it is.
        last = events[-1]
        told = events[:-1] if isinstance(last, Fact) and last.did is Did.ROUND else events
        cards = [Card(story(told, 2200), tint)] if told else []
        return Reply((*cards, boards.card(board)), boards.controls(board), False, pings)
    text = f"{story(events, 2600)}\n{GAP}\n{boards.who_is_up(board)}"
    return Reply((Card(text, tint),), boards.controls(board), False, pings)


def _next_steps(events: Sequence[Event], wearable: bool) -> tuple[Control, ...]:
    facts = {event.did: event for event in events if isinstance(event, Fact)}
    level_up = [LEVEL_UP] if Did.CAN_LEVEL in facts else []
    if bought := facts.get(Did.BUY):
        item = key_of(bought.thing)
        equip = [Button("Equip", control_id("wear", item), "primary")] if wearable else []
        return (*equip, Button("Buy another", control_id("buy", item)), SHOP)
    if Did.END in facts:
        return (*level_up, SHOP, SHEET, Button("Rest", "rest"))
    if facts.keys() & {
        Did.CREATE,
        Did.LEVEL,
        Did.GOLD,
        Did.GAIN,
        Did.XP,
        Did.STOCK,
        Did.REST,
        Did.LEARN,
    }:
        return (*level_up, SHOP, SHEET)
    return ()
