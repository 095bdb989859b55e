"""A database that fails for a while: the message is true, and the bot recovers by itself."""

import asyncio
import os
import sys
from pathlib import Path

import psutil
import pytest

from bot.store.opening import connected
from tests.process.support import (
    ANN,
    STARTING_GOLD,
    award,
    awarded,
    id_of,
    journal,
    seated,
    send_award,
    until,
    using,
)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's process limits")


async def refused_award(wire):
    """What the bot tried to say, since on a slow machine that may come too late for Discord."""
    exchange = await send_award(wire)
    [call] = await until(lambda: exchange.requests)
    assert call.message["flags"] == 64
    return call.message["embeds"][0]["description"]


async def recovers(wire, storage, earlier=0):
    assert f"{STARTING_GOLD + earlier} g" in await wire.slash(ANN, "character show")
    assert not (await award(wire)).private
    assert await awarded(storage) == earlier + 1
    assert wire.posts == [] and "Traceback" not in wire.process.output


async def test_a_locked_database(wire, storage):
    await seated(wire, storage)
    async with connected(storage) as database, database.session(write=True) as lock:
        await lock.execute({"UPDATE books SET owner = owner": [()]})
        refusal = asyncio.create_task(refused_award(wire))
        assert "Ann" in await wire.slash(ANN, "character show")
        assert "nothing changed. Try again" in await refusal
    await recovers(wire, storage)


@linux_only
async def test_a_full_disk(wire, file):
    """A limit on the size of its files stands in for the disk."""
    bot = psutil.Process((await seated(wire, file)).pid)
    limits = bot.rlimit(psutil.RLIMIT_FSIZE)
    room = Path(f"{file}-wal").stat().st_size + 5000  # for part of a transaction
    bot.rlimit(psutil.RLIMIT_FSIZE, (room, limits[1]))
    assert "nothing changed" in await refused_award(wire)
    assert "Ann" in await wire.slash(ANN, "character show")
    bot.rlimit(psutil.RLIMIT_FSIZE, limits)
    await recovers(wire, file)


@linux_only
async def test_a_read_only_file(wire, file):
    await (await seated(wire, file)).stop()
    file.chmod(0o400)
    # Root ignores a file's mode unless it gives up the right to.
    humble = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    await wire.spawn(env=using(file), under=humble if os.geteuid() == 0 else ())
    assert "nothing changed. Tell the bot's host" in await refused_award(wire)
    assert "Ann" in await wire.slash(ANN, "character show")
    assert "readonly" in wire.process.output
    for each in file.parent.glob(f"{file.name}*"):
        each.chmod(0o600)
    await recovers(wire, file)


async def test_a_read_only_postgresql(wire, postgres):
    await seated(wire, url := postgres.new_database())
    alter = f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only ="
    async with connected(url) as database:
        await database.fetch(f"{alter} on")
        await database.fetch(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert "nothing changed" in await refused_award(wire)
        await database.fetch(f"{alter} off")
    await recovers(wire, url)


async def test_postgresql_stops_and_starts(wire, postgres):
    await seated(wire, url := postgres.new_database())
    await asyncio.to_thread(postgres.stop)
    try:
        assert "nothing changed" in await wire.slash(ANN, "character show")
        assert "nothing changed" in await refused_award(wire)
    finally:
        await asyncio.to_thread(postgres.start)
    await recovers(wire, url)


@pytest.mark.parametrize("mode", ["fast", "immediate"], ids=["restart", "crash"])
async def test_every_answer_is_true_across_a_postgresql(wire, postgres, mode):
    await seated(wire, url := postgres.new_database())
    gifts, outage = [], asyncio.create_task(asyncio.to_thread(postgres.restart, mode))
    while not outage.done():
        gifts.append(await send_award(wire))
        await until(lambda: gifts[-1].requests)
    await outage
    gifts.append(await award(wire))
    saved = await journal(url)
    for gift in gifts:
        said = str(gift.requests[0].message)
        assert "Check /log" in said or (id_of(gift) in saved) != ("nothing changed" in said)
    assert id_of(gifts[-1]) in saved
    assert await awarded(url) == sum(id_of(gift) in saved for gift in gifts)


async def test_a_database_that_is_down_at_the_start_costs_no_login(wire, postgres):
    url = postgres.new_database()
    await asyncio.to_thread(postgres.stop)
    try:
        bot = await wire.start(env=using(url))
        assert await bot.wait(60) == 1
    finally:
        await asyncio.to_thread(postgres.start)
    assert len(bot.output.splitlines()) == 1 and wire.requests == []
