import pytest

from bot.store.opening import open_store
from tests.harness import postgres as servers


@pytest.fixture(scope="session")
def postgres():
    if not servers.available():
        pytest.skip("PostgreSQL is not installed")
    with servers.Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def storage(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return tmp_path / "nat12.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def store(storage):
    async with open_store(storage) as opened:
        yield opened


@pytest.fixture
async def rival(storage, store):
    """The same database, as another process has it."""
    async with open_store(storage) as opened:
        yield opened
