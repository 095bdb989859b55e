"""A private, throwaway PostgreSQL on loopback, from the system's binaries."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil

HOST = "127.0.0.1"
USER = "postgres"


def binaries():
    """The folder of the server's programs, which Debian keeps off PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max(
        (path.parent for path in installed), key=lambda p: float(p.parent.name), default=None
    )


def available():
    return binaries() is not None


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Postgres:
    """Its methods block, so call them through `asyncio.to_thread` while a stand-in must run."""

    def __init__(self, fsync=False):
        self.port = free_port()
        self._fsync = fsync  # only a benchmark can tell the difference
        self._numbers = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self._owner = USER if os.name == "posix" and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="nat12-postgres-"))
        self._data = self._folder / "data"
        try:
            if self._owner:
                shutil.chown(self._folder, self._owner)
            self._create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        try:
            self.stop("immediate")
        finally:
            shutil.rmtree(self._folder)

    def new_database(self):
        """Create an empty database and return its URL."""
        name = f"test{next(self._numbers)}"
        self._run("createdb", "-h", HOST, "-p", str(self.port), "-U", USER, name)
        return f"postgresql://{USER}@{HOST}:{self.port}/{name}"

    def start(self):
        self._run("pg_ctl", "start", "--wait", "-D", self._data, "-l", self._folder / "log")

    def stop(self, mode="fast"):
        """Disconnect every client and stop. The mode "immediate" is a crash."""
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "-D", self._data, "-m", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open and nothing answers, as when the network drops every packet."""
        server = psutil.Process(int((self._data / "postmaster.pid").read_text().split()[0]))
        server.suspend()
        processes = [server, *server.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    def _create(self):
        options = ["--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        self._run("initdb", "-D", self._data, "-U", USER, *options)
        with open(self._data / "postgresql.conf", "a") as settings:
            settings.write(
                f"listen_addresses = '{HOST}'\n"
                f"port = {self.port}\n"
                "unix_socket_directories = ''\n"
                f"fsync = {'on' if self._fsync else 'off'}\n"
            )

    def _run(self, program, *arguments):
        done = subprocess.run(
            [binaries() / program, *arguments],
            user=self._owner,
            cwd=self._folder,
            env={"PATH": os.defpath, "LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            log = self._folder / "log"
            details = log.read_text() if log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stderr}{details}")
