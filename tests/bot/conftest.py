import pytest

from bot.client import open_bot
from tests.harness.sim import Sim


@pytest.fixture
def database(tmp_path):
    return tmp_path / "nat12.db"


@pytest.fixture
async def sim(database):
    async with Sim(lambda: open_bot(database)) as running:
        yield running
