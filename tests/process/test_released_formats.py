"""What a released version stored must open, whole, in every later one. Never remake these files."""

import json
import shutil
from pathlib import Path

import pytest

from tests.harness.wire import ADMIN, Seat
from tests.process.support import nat12, using

FIXTURES = Path(__file__).parents[1] / "fixtures"
CHANNELS = {"hackd": 0, "odnd": 1}


def frozen_export(ruleset):
    return (FIXTURES / f"export-1-{ruleset}.json").read_bytes()


async def assert_whole(wire, ruleset, **place):
    gm, ann = Seat(ADMIN, **place), Seat(101, **place)
    export = json.loads((await wire.slash(gm, "campaign export")).files["campaign.json"])
    frozen = json.loads(frozen_export(ruleset))
    assert (export["rows"], export["log"]) == (frozen["rows"], frozen["log"])
    sheet = await wire.slash(ann, "character show")
    for fact in ("13/20", "77 gp", "poisoned (3)", "Troll tea"):
        assert fact in sheet
    assert "Aria takes 7" in await wire.slash(ann, "log")


async def assert_database_whole(wire):
    for ruleset, channel in CHANNELS.items():
        await assert_whole(wire, ruleset, channel=channel)
        assert "Aria 20/20" in await wire.slash(Seat(ADMIN, channel), "undo")
    assert "42" in await wire.slash(Seat(101), "roll", dice="chop")
    await wire.slash(Seat(ADMIN, 1), "encounter next")
    assert "Magic missile lands" in await wire.slash(Seat(ADMIN, 1), "encounter next")


async def test_a_database_of_format_1_opens(wire, file):
    shutil.copy(FIXTURES / "database-1.sqlite", file)
    await wire.spawn(env=using(file))
    await assert_database_whole(wire)


async def test_a_backup_of_format_1_restores(wire, storage, tmp_path):
    backup = shutil.copy(FIXTURES / "database-1.sqlite", tmp_path / "old.backup")
    assert (await nat12(wire, "restore", str(backup), env=using(storage))).returncode == 0
    await wire.spawn(env=using(storage))
    await assert_database_whole(wire)


@pytest.mark.parametrize("ruleset", CHANNELS)
async def test_an_export_of_format_1_imports(wire, storage, ruleset):
    await wire.spawn(env=using(storage))
    file = ("campaign.json", frozen_export(ruleset))
    assert "now played" in await wire.slash(Seat(ADMIN, server=1), "campaign import", file=file)
    await assert_whole(wire, ruleset, server=1)
