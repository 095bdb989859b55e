"""SQLite, through aiosqlite."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiosqlite

from bot.store.database import Busy, Conflict, Row, Statements, StoreError, Uncertain, Unusable

# The writer retries by itself, so that it can give up on an action in time.
_WRITE_WAIT = 0.1
_READ_WAIT = 1.0
_SESSION_WAIT = 10.0


@cache
def _dialect(sql: str) -> str:
    return sql.replace("$", "?")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise Busy(str(error)) from error
        if name == "SQLITE_NOTADB":
            raise Unusable("That file is not a Nat12 database or backup.") from error
        raise (Uncertain if name == "SQLITE_IOERR_FSYNC" else StoreError)(str(error)) from error


class _Connection(aiosqlite.Connection):
    @classmethod
    async def open(cls, path: Path, wait: float, *pragmas: str) -> "_Connection":
        def connect() -> sqlite3.Connection:
            uri = f"{path.resolve().as_uri()}?mode=rw"
            connection = sqlite3.connect(uri, wait, isolation_level=None, uri=True)
            try:
                for pragma in ("foreign_keys = ON", *pragmas):
                    connection.execute(f"PRAGMA {pragma}")
            except sqlite3.Error:
                connection.close()
                raise
            return connection

        connection = cls(connect, iter_chunk_size=64)
        await connection
        return connection

    async def transact(self, statements: Statements, patience: float) -> None:
        """A whole transaction in one trip to the connection's thread, where five would cost more
        than the rest of an action."""

        def run(connection: sqlite3.Connection) -> None:
            deadline = time.monotonic() + patience
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                for sql, arguments in statements.items():
                    if len(arguments) == 1:
                        connection.execute(_dialect(sql), arguments[0])
                    else:
                        connection.executemany(_dialect(sql), arguments)
                if time.monotonic() > deadline:
                    raise Busy("not committed in time")

        await self._execute(run, self._conn)  # type: ignore[no-untyped-call]


class _Session:
    def __init__(self, connection: _Connection) -> None:
        self._connection = connection

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        with _translated():
            return list(await self._connection.execute_fetchall(_dialect(sql), args))

    async def execute(self, statements: Statements) -> None:
        with _translated():
            for sql, arguments in statements.items():
                await self._connection.executemany(_dialect(sql), arguments)


class Sqlite:
    def __init__(self, path: Path, journal: str = "WAL") -> None:
        self.path = path
        self._journal = journal
        self._closed = False
        self._reader: _Connection | None = None
        self._writer: _Connection | None = None
        self._opening = asyncio.Lock()

    def create(self) -> None:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        if self._reader is None:
            async with self._opening:
                self._reader = self._reader or await self._connect(_READ_WAIT)
        return await _Session(self._reader).fetch(sql, *args)

    async def write(self, statements: Statements, deadline: float) -> None:
        try:
            if self._writer is None:
                # Files that were opened read-only stay so while any connection has them.
                await self._disconnect()
                self._writer = await self._connect(
                    _WRITE_WAIT, f"journal_mode = {self._journal}", "synchronous = FULL"
                )
            patience = deadline - asyncio.get_running_loop().time()
            with _translated():
                await self._writer.transact(statements, patience)
        except StoreError as error:
            if not isinstance(error, Busy | Conflict):
                await self._disconnect()
            raise

    @asynccontextmanager
    async def session(self, write: bool = False) -> AsyncIterator[_Session]:
        connection = await self._connect(_SESSION_WAIT, "synchronous = FULL", "secure_delete = ON")
        with _translated():
            try:
                await connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield _Session(connection)
                await connection.commit()
            finally:
                await connection.close()

    async def tables(self) -> set[str]:
        return {row[0] for row in await self.fetch("SELECT name FROM sqlite_master")}

    async def before_migration(self, version: int) -> None:
        # Under the write lock, so that another process neither migrates nor copies meanwhile.
        async with self.session(write=True) as session:
            if await session.fetch("SELECT 1 FROM migrations WHERE version > $1", version):
                return
            with TemporaryDirectory(dir=self.path.parent) as folder:
                (copy := Path(folder) / "partial").touch(mode=0o600)
                await self.fetch("VACUUM INTO $1", str(copy))
                copy.replace(f"{self.path}.v{version}.backup")

    async def close(self) -> None:
        self._closed = True
        await self._disconnect()

    async def _connect(self, wait: float, *pragmas: str) -> _Connection:
        with _translated():
            connection = await _Connection.open(self.path, wait, *pragmas)
        if self._closed:  # its thread would keep the process from exiting
            await connection.close()
            raise Busy("the database is closed")
        return connection

    async def _disconnect(self) -> None:
        connections, self._reader, self._writer = (self._reader, self._writer), None, None
        for connection in filter(None, connections):
            await connection.close()
