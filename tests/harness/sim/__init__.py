"""Runs the bot in the test's own process against simcord, which no other test code imports.

async with Sim(make_bot) as sim:
    board = await sim.gm.slash("encounter start", monsters="3 goblins")
    assert "Ann" in await sim.ann.press(board, "Join")
"""

from tests.harness.reply import Reply
from tests.harness.sim.people import Person
from tests.harness.sim.world import Sim

__all__ = ["Person", "Reply", "Sim"]
