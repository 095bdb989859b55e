"""PostgreSQL, through asyncpg. A lost connection is replaced when it is next needed."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import asyncpg

from bot.store.database import Busy, Conflict, Row, RowLocked, Statements, StoreError, Uncertain

_CONNECT_WAIT = 2.0
_QUERY_WAIT = 30.0
_LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
)


@contextmanager
def _translated(lost: type[StoreError] = Busy) -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise Conflict(str(error)) from error
    except (asyncpg.LockNotAvailableError, asyncpg.TransactionRollbackError) as error:
        raise RowLocked(str(error)) from error
    except asyncpg.ClientConfigurationError as error:
        raise StoreError("DATABASE_URL is not a PostgreSQL URL") from error
    except _LOST as error:
        raise lost(str(error) or type(error).__name__) from error
    except asyncpg.PostgresError as error:
        raise StoreError(str(error)) from error


class _Session:
    def __init__(self, connection: "asyncpg.Connection[Any]") -> None:
        self.connection = connection

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        with _translated():
            return [tuple(row) for row in await self.connection.fetch(sql, *args)]

    async def execute(self, statements: Statements) -> None:
        with _translated():
            for sql, arguments in statements.items():
                await self.connection.executemany(sql, arguments)


class _Line:
    """One connection, used by one caller at a time."""

    def __init__(self, url: str, timeout: float | None = _QUERY_WAIT) -> None:
        self._url, self._timeout = url, timeout
        self._session: _Session | None = None
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[_Session]:
        async with self._turn:
            if self._session is None or self._session.connection.is_closed():
                with _translated():
                    connection = await asyncpg.connect(
                        self._url, timeout=_CONNECT_WAIT, command_timeout=self._timeout
                    )
                self._session = _Session(connection)
            try:
                yield self._session
            except (Conflict, RowLocked):
                if self._session.connection.is_in_transaction():
                    with _translated():
                        await self._session.connection.execute("ROLLBACK")
                raise
            except BaseException:
                self.close()  # which also rolls back, whatever state it was left in
                raise

    def close(self) -> None:
        if self._session:
            self._session.connection.terminate()


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url
        self._reader, self._writer = _Line(url), _Line(url)

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._reader.held() as session:
            return await session.fetch(sql, *args)

    async def write(self, statements: Statements) -> None:
        begin = "BEGIN; SET LOCAL lock_timeout = '100ms'"
        async with _transaction(self._writer, begin) as session:
            await session.execute(statements)

    @asynccontextmanager
    async def session(self, write: bool = False) -> AsyncIterator[_Session]:
        line = _Line(self._url, timeout=None)
        begin = "BEGIN" if write else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        try:
            async with _transaction(line, begin) as session:
                yield session
        finally:
            line.close()

    async def tables(self) -> set[str]:
        sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return {row[0] for row in await self.fetch(sql)}

    async def before_migration(self, version: int) -> None:
        """A server's backups are its host's business, and a migration here is one transaction."""

    async def close(self) -> None:
        self._reader.close()
        self._writer.close()


@asynccontextmanager
async def _transaction(line: _Line, begin: str) -> AsyncIterator[_Session]:
    async with line.held() as session:
        with _translated():
            await session.connection.execute(begin)
        yield session
        with _translated(lost=Uncertain):
            await session.connection.execute("COMMIT")
