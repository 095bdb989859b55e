import asyncio
import shutil

import pytest

from bot.store import migrations
from bot.store.database import StoreError, Unusable
from bot.store.migrations import MIGRATIONS, version_of
from bot.store.opening import connected, open_store
from tests.bot.store.support import commit, dump, in_memory, saving, soon

CURRENT = len(MIGRATIONS)
NEXT_STEP = ("CREATE TABLE later (n INTEGER)", "INSERT INTO later VALUES (1)")


async def played(storage):
    async with open_store(storage) as store:
        await commit(store, saving(fire="d6"))


async def start(storage):
    async with open_store(storage) as store:
        return await version_of(store.database)


def release(monkeypatch, *step):
    monkeypatch.setattr(migrations, "MIGRATIONS", [*MIGRATIONS, step])


async def test_a_step_keeps_the_data_and_runs_once(storage, monkeypatch):
    await played(storage)
    release(monkeypatch, *NEXT_STEP)
    assert await start(storage) == CURRENT + 1
    async with open_store(storage) as store:
        assert await in_memory(store) == {"fire": "d6"}
        assert await store.database.fetch("SELECT n FROM later") == [(1,)]


async def test_a_step_that_fails_leaves_no_trace(storage, monkeypatch):
    await played(storage)
    before = await dump(storage)
    release(monkeypatch, *NEXT_STEP, "DELETE FROM records", "DROP TABLE missing")
    with pytest.raises(StoreError):
        await start(storage)
    async with connected(storage) as database:
        assert await version_of(database) == CURRENT
        assert "later" not in await database.tables()
    assert await dump(storage) == before


async def test_several_starts_at_once_take_each_step_once(storage, monkeypatch):
    assert await asyncio.gather(*(start(storage) for _ in range(4))) == [CURRENT] * 4
    release(monkeypatch, *NEXT_STEP)
    assert await asyncio.gather(*(start(storage) for _ in range(4))) == [CURRENT + 1] * 4
    async with connected(storage) as database:
        assert await database.fetch("SELECT n FROM later") == [(1,)]


async def test_a_newer_database_is_refused_untouched(storage, tmp_path, monkeypatch):
    def files():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    with monkeypatch.context() as future:
        release(future, *NEXT_STEP)
        await played(storage)
    before = await dump(storage), files()
    with pytest.raises(Unusable, match="update Nat12"):
        await start(storage)
    assert (await dump(storage), files()) == before


@pytest.mark.parametrize("table", ["migrations", "books"])
async def test_another_programs_database_is_refused(storage, table):
    async with connected(storage) as database:
        await database.write({f"CREATE TABLE {table} (title TEXT)": [()]}, soon())
        with pytest.raises(Unusable, match=f"another program's table, {table}"):
            await start(storage)
        assert await database.tables() == {table}


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (notes := tmp_path / "notes.txt").write_text(text := "The dragon sleeps.\n" * 100)
    with pytest.raises(Unusable, match="not a Nat12 database"):
        await start(notes)
    assert notes.read_text() == text


async def test_sqlite_is_backed_up_before_a_step_however_many_start(tmp_path, monkeypatch):
    await played(file := tmp_path / "nat12.db")
    before = await dump(file)
    release(monkeypatch, *NEXT_STEP, "DELETE FROM records")
    await asyncio.gather(*(start(file) for _ in range(4)))
    [backup] = tmp_path.glob("*.backup")
    assert backup.name == f"nat12.db.v{CURRENT}.backup"
    async with connected(backup) as database:
        assert await version_of(database) == CURRENT
    assert await dump(backup) == before


async def test_a_step_that_keeps_failing_does_not_fill_the_disk(tmp_path, monkeypatch):
    await played(file := tmp_path / "nat12.db")
    release(monkeypatch, "DROP TABLE missing")
    for _ in range(3):
        with pytest.raises(StoreError):
            await start(file)
    assert len(list(tmp_path.glob("*.backup"))) == 1


async def test_no_step_is_taken_without_its_backup(tmp_path, monkeypatch):
    await played(file := tmp_path / "nat12.db")
    (obstacle := tmp_path / f"nat12.db.v{CURRENT}.backup").mkdir()
    release(monkeypatch, *NEXT_STEP)
    with pytest.raises(OSError):
        await start(file)
    async with connected(file) as database:
        assert await version_of(database) == CURRENT
    shutil.rmtree(obstacle)
    assert await start(file) == CURRENT + 1
