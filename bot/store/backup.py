"""Backups. A backup is a SQLite file, whichever database it came from or goes into."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import sql
from bot.store.database import Database, Session, Unusable
from bot.store.migrations import migrate, version_of
from bot.store.opening import Storage, connected


async def back_up(storage: Storage, path: Path) -> int:
    """Copy one moment of a database, which may be in use. Returns the number of books."""
    if path.exists():
        raise Unusable(f"{path} exists already. Name another file.")
    if not path.parent.is_dir():
        raise Unusable(f"There is no folder {path.parent}.")
    async with connected(storage, create=False) as source:
        if not (version := await version_of(source)):
            raise Unusable("That database holds no Nat12 data.")
        # The file gets its name only when it is whole, with no part left in a write-ahead log.
        with TemporaryDirectory(dir=path.parent) as folder:
            partial = Path(folder) / path.name
            async with connected(partial, journal="DELETE") as target:
                await migrate(target, version)
                count = await _copy(source, target, replace=False)
            partial.rename(path)
    return count


async def restore(path: Path, storage: Storage, replace: bool) -> int:
    """Load a backup in one transaction. The backup itself is only read."""
    with TemporaryDirectory() as folder:
        await back_up(path, current := Path(folder) / "current.db")
        async with connected(current) as source, connected(storage) as target:
            await migrate(source)
            await migrate(target)
            return await _copy(source, target, replace)


async def forget(storage: Storage, owner: str) -> int:
    """Delete a server's campaigns, or a user's macros."""
    async with connected(storage, create=False) as database:
        await migrate(database)
        async with database.session(write=True) as session:
            books = await session.fetch(sql.REVISIONS, owner, 0)
            await session.execute({sql.DELETE_OWNER: [(owner,)]})
    return len(books)


async def _copy(source: Database, target: Database, replace: bool) -> int:
    async with source.session() as reading, target.session(write=True) as writing:
        if await writing.fetch("SELECT 1 FROM books LIMIT 1"):
            if not replace:
                raise Unusable("The database holds data already. Add --replace to overwrite it.")
            await writing.execute({"DELETE FROM books": [()]})
        books = [id for (id,) in await reading.fetch("SELECT id FROM books")]
        for id in books:  # one at a time, so that memory does not grow with the database
            await _copy_rows(reading, writing, "books", "id", id)
            for table in ("records", "journal", "undo"):
                await _copy_rows(reading, writing, table, "book", id)
    return len(books)


async def _copy_rows(reading: Session, writing: Session, table: str, column: str, id: str) -> None:
    if rows := await reading.fetch(f"SELECT * FROM {table} WHERE {column} = $1", id):
        marks = ", ".join(f"${place}" for place in range(1, len(rows[0]) + 1))
        await writing.execute({f"INSERT INTO {table} VALUES ({marks})": rows})
