"""Settings and house numbers: what a GM may change about a campaign."""

from rules import limits
from rules.errors import Refusal
from rules.names import choose, fold, quoted, unhinted
from rules.state import Value

_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


class Setting(Value, frozen=True):
    """A choice among words, each with a line of help, or else a number in a range."""

    help: str
    default: str | int
    choices: dict[str, str] = {}
    low: int = 0
    high: int = limits.AMOUNT

    def read(self, name: str, text: str) -> str | int:
        word = fold(unhinted(text))
        if word == "default":
            return self.default
        if self.choices:
            word = _SWITCHES.get(word, word) if "off" in self.choices else word
            return choose(word, self.choices, f"value for {name}")
        try:
            return limits.within(name, int(word[:20]), self.low, self.high)
        except ValueError:
            raise Refusal(f"{name} takes a whole number, not {quoted(text)}.") from None
