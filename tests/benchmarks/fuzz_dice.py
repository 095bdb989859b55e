"""Throw random text at the dice: `python -m tests.benchmarks.fuzz_dice [seconds] [seed]`."""

import random
import sys
import time

from tests.rules.dice.arbitrary import any_text, check_text

SLOWEST_ALLOWED = 1.0


def main(seconds=60.0, seed=None):
    seed = random.randrange(10**9) if seed is None else int(seed)
    chance = random.Random(seed)
    tried = rolled = 0
    slowest = (0.0, "")
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        text = any_text(chance)
        started = time.process_time()
        try:
            rolled += check_text(text, tried)
        except Exception as error:
            error.add_note(f"seed {seed}: check_text({text!r}, {tried})")
            raise
        slowest = max(slowest, (time.process_time() - started, text))
        tried += 1
    print(f"seed {seed}: {tried:,} texts, {rolled:,} rolled and the rest refused")
    print(f"slowest: {slowest[0] * 1000:.0f} ms for {slowest[1][:80]!r}")
    if slowest[0] > SLOWEST_ALLOWED:
        raise SystemExit(f"That is over the {SLOWEST_ALLOWED} s allowed.")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
