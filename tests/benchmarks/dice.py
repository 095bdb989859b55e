"""Parse, roll and format, against the `d20` package: `python -m tests.benchmarks.dice`."""

import os
import time
from itertools import count

import d20

from bot.render.rolls import roll_text
from rules.dice import RandomDice, roll

# Each means the same to both. `d20` stops at 1,000 dice.
EXPRESSIONS = [
    "7",
    "d20",
    "1d20+5",
    "1d20+5>=15",
    "2d20kh1+7",
    "4d6kh3",
    "2d6ro<3+4",
    "4d6rr1",
    "8d6mi2",
    "6d6e6",
    "(1d6,1d8)kh1",
    "2d6[fire]+1d8[cold]+3",
    "(1d8+4)*2-1d4",
    "+".join(["1d6"] * 40),
    "100d6",
    "200d20kh100",
    "1000d1000",
]
TARGET = 2.0
ROUNDS = 7
SECONDS_PER_BATCH = 0.02


def _seconds_each(function, texts):
    started = time.process_time()
    for text in texts:
        function(text)
    return (time.process_time() - started) / len(texts)


def _compare(ours, theirs, next_text):
    """The best time of each. They take turns, so that a busy moment hurts both alike."""
    size = max(5, int(SECONDS_PER_BATCH / _seconds_each(theirs, [next_text() for _ in range(5)])))
    batches = [[next_text() for _ in range(size)] for _ in range(ROUNDS)]
    rounds = [(_seconds_each(ours, batch), _seconds_each(theirs, batch)) for batch in batches]
    return map(min, zip(*rounds, strict=True))


def main():
    dice = RandomDice(os.urandom)
    fresh = count(1)

    def ours(text):
        return roll_text(roll(text, dice))

    def theirs(text):
        return str(d20.roll(text))

    print(f"{'µs for Nat12, µs for d20, ratio':<32}{'repeated':>24}{'never seen before':>26}")
    ratios = []
    for text in EXPRESSIONS:
        row = f"{text[:30]:<30}"
        for next_text in (lambda text=text: text, lambda text=text: f"{next(fresh)}+{text}"):
            our_time, their_time = _compare(ours, theirs, next_text)
            ratios.append(their_time / our_time)
            row += f"{our_time * 1e6:>10.1f}{their_time * 1e6:>9.1f}{ratios[-1]:>6.1f}×"
        print(row)
    verdict = "met" if min(ratios) >= TARGET else "MISSED"
    print(f"Lowest ratio {min(ratios):.1f}×, highest {max(ratios):.1f}×; {TARGET:.0f}× {verdict}.")


if __name__ == "__main__":
    main()
