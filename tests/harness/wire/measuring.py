"""The CPU time, memory and latency of a bot under load."""

import asyncio
import sys
import time
from contextlib import suppress

import psutil

MIB = 2**20


def cpu_seconds(pid):
    """The CPU time of all threads of a process, without its children."""
    if sys.platform == "linux":
        # What clock_getcpuclockid(3) returns. It counts nanoseconds; psutil counts 10 ms ticks.
        return time.clock_gettime(~pid << 3 | 2)
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def rss_mib(pid):
    return psutil.Process(pid).memory_info().rss / MIB


def children_rss_mib(process):
    total = 0.0
    for child in process.children:
        with suppress(psutil.NoSuchProcess):
            total += rss_mib(child.pid)
    return total


async def measure(wire, action, in_flight, seconds, most=50_000):
    """Loop `action(worker number)`, which returns an exchange, against the newest process.

    Latency runs from building the event to receiving the first answer.
    """
    process, latencies = wire.process, []
    start, cpu_before = time.perf_counter(), cpu_seconds(process.pid)
    calls_before = wire.request_count

    async def worker(number):
        while time.perf_counter() - start < seconds and len(latencies) < most:
            latencies.append((await action(number)).latency * 1000)

    await asyncio.gather(*map(worker, range(in_flight)))
    elapsed, cpu = time.perf_counter() - start, cpu_seconds(process.pid) - cpu_before
    latencies.sort()
    count = len(latencies)
    return {
        "count": count,
        "per_s": count / elapsed,
        "p50_ms": latencies[count // 2],
        "p99_ms": latencies[count * 99 // 100],
        "cpu_ms": cpu / count * 1000,
        "calls": (wire.request_count - calls_before) / count,
        "rss_mib": rss_mib(process.pid),
        "children_rss_mib": children_rss_mib(process),
    }
