"""A loopback stand-in for Discord's gateway and REST API, for real discord.py processes.

    async with Wire() as wire:
        await wire.spawn("-m", "bot", "run", env={"NAT12_DB": path})
        gm, ann = Seat(ADMIN), Seat(101)
        board = await wire.slash(gm, "encounter start", monsters="3 goblins")
        await wire.press(ann, board, "Join")

This is a transport, not a simulator: no channel permissions, rate-limit buckets or compression.
It models the 3 s deadline (10062), double acknowledgement (40060), files, shards, RESUME replay
and scripted faults. Unknown routes answer 501 and are listed in `unhandled`.
"""

from tests.harness.wire.measuring import measure
from tests.harness.wire.processes import FLOOR
from tests.harness.wire.seats import ADMIN, Role, Seat
from tests.harness.wire.stand_in import Wire

__all__ = ["ADMIN", "FLOOR", "Role", "Seat", "Wire", "measure"]
