"""The exact odds of a roll, as plain data that can cross between processes."""

from fractions import Fraction

from msgspec import Struct


class Distribution(Struct, frozen=True):
    weights: dict[int, int]  # by total, ascending
    cut: bool  # explosions were followed only until the rest was below one in a million
    passes: Fraction | None  # the chance that the total meets the roll's test
    successes: dict[int, int] | None  # weights by count, where the test can be read die by die
    reading: tuple[str, ...]

    @property
    def mean(self) -> Fraction:
        weighted = sum(total * weight for total, weight in self.weights.items())
        return Fraction(weighted, sum(self.weights.values()))

    def at_least(self) -> dict[int, Fraction]:
        """The chance of each total or a higher one."""
        remaining = denominator = sum(self.weights.values())
        chances = {}
        for total, weight in self.weights.items():
            chances[total] = Fraction(remaining, denominator)
            remaining -= weight
        return chances
