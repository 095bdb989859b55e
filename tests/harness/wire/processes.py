"""A bot's process, seen from outside."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.harness.wire import launcher

FLOOR = str(Path(__file__).with_name("floor.py"))
TOKEN = "wire.dummy.token"


class BotProcess:
    def __init__(self, port, shards, log):
        self.port = port  # each has its own, which is how the gateway tells them apart
        self.shards = shards
        self.log = Path(log)
        self.sessions = []
        self._child = None

    async def start(self, argv, env, home, cwd, stdin, under):
        """Start with a dummy token, and none of the developer's settings or data."""
        defaults = {
            "PATH": os.defpath,
            "HOME": str(home),
            "XDG_CACHE_HOME": os.path.expanduser("~/.cache"),  # matplotlib's font list is slow
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": TOKEN,
        }
        env = {name: str(value) for name, value in (defaults | env).items() if value is not None}
        command = [*under, sys.executable, "-P", launcher.__file__, str(self.port), *map(str, argv)]
        with self.log.open("ab") as log:
            self._child = await asyncio.create_subprocess_exec(
                *command,
                env=env,
                cwd=cwd,
                stdin=stdin,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.pid = self._child.pid

    @property
    def returncode(self):
        return self._child and self._child.returncode

    @property
    def running(self):
        return self.returncode is None

    @property
    def output(self):
        """All it has written so far, to either stream."""
        return self.log.read_text(errors="replace")

    @property
    def children(self):
        return psutil.Process(self.pid).children(recursive=True)

    async def connected(self, timeout=30.0):
        """Wait until each of its shards has been sent READY or RESUMED."""
        deadline = asyncio.get_running_loop().time() + timeout
        while sum(session.socket is not None for session in self.sessions) < self.shards:
            if not self.running:
                raise RuntimeError(f"the bot exited with {self.returncode}:\n{self.output}")
            if asyncio.get_running_loop().time() > deadline:
                raise TimeoutError(f"the bot did not connect:\n{self.output}")
            await asyncio.sleep(0.005)

    def send_signal(self, number):
        self._child.send_signal(number)

    async def wait(self, timeout=10.0):
        """Its exit status."""
        status = await asyncio.wait_for(self._child.wait(), timeout)
        self.sessions = []
        return status

    async def stop(self, number=signal.SIGTERM, timeout=10.0):
        self.send_signal(number)
        return await self.wait(timeout)

    async def kill(self):
        return await self.stop(signal.SIGKILL)

    async def clean_up(self):
        """Kill it along with any worker, which shares its process group."""
        if self._child:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
            await self.wait()
