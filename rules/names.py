"""Finding what people mean by a name, without ever guessing."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rules import limits
from rules.errors import Refusal

# Clients sometimes submit an autocomplete label, which is a name, this mark and a hint.
HINT_MARK = " · "

_LOOKALIKES = str.maketrans("‘’‚‛ʼ´“”„‐‑‒–—−×", "''''''\"\"\"------x")
_IGNORED = re.compile("[\\s\\-_'\"\u200b\u200e\u200f\u2060\ufeff]+")
_BETWEEN_DIGITS = re.compile(f"(?<=[0-9]){_IGNORED.pattern}(?=[0-9])")
_NUMBERED = re.compile(r"(.*?)[#-]?([0-9]{1,9})")
_WHOLE = re.compile(r"([+-]?(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5}))(?:\.0)?")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")  # they reorder the text around them
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))


def fold(text: str) -> str:
    """Text without its letter case, odd spaces, curly quotes or long dashes."""
    plain = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))
    return " ".join(plain.casefold().split())


@lru_cache(maxsize=8192)
def key_of(name: str) -> str:
    """What two spellings of one name share. Stored rows are keyed by it, so it cannot change."""
    # A gap between digits stays, or "Goblin 1-3" would be Goblin 13.
    key = "-".join(_IGNORED.sub("", part) for part in _BETWEEN_DIGITS.split(fold(name)))
    # Closing a gap can let letters combine, and a key must be its own key.
    return key if key == name or key.isascii() else key_of(key)


def whole_number(text: str) -> int | None:
    found = _WHOLE.fullmatch(fold(text[:100]))
    return int(found[1].replace(",", "")) if found else None


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def unhinted(text: str) -> str:
    return text.partition(HINT_MARK)[0]


def clean_name(text: str) -> str:
    """A name fit to keep, or a refusal."""
    name = " ".join(_DIRECTION_MARKS.sub("", text).split())
    # Keys travel in controls' ids, which are short, and folding can lengthen a name.
    if len(name) > limits.NAME or len(key_of(name).encode("utf-16-le", "replace")) > 120:
        raise Refusal(f"A name can have at most {limits.NAME} characters.")
    if all(unicodedata.category(c) in ("Cf", "Mn") for c in key_of(name)):
        raise Refusal("A name needs at least one letter, digit or symbol.")
    if HINT_MARK in name or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise Refusal("A name cannot contain control characters or a lone middle dot (·).")
    return name


def singulars(text: str) -> list[str]:
    return [text[: -len(end)] + stem for end, stem in _PLURALS if text[1:].endswith(end)]


def split_number(key: str) -> tuple[str, int | None]:
    numbered = _NUMBERED.fullmatch(key)
    return (numbered[1], int(numbered[2])) if numbered else (key, None)


def number_of(key: str) -> int:
    """One that stands alone has no number, and is the first of its kind."""
    number = split_number(key)[1]
    return 1 if number is None else number


def split_list(text: str, is_name: Callable[[str], bool]) -> Iterator[str]:
    """The parts of `a, b and c`. A name may itself hold a comma or the word "and"."""
    pieces = re.split(r"([,;，、]|\s(?:and|&)\s)", unhinted(text), flags=re.IGNORECASE)
    start = 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + 9), start + 1, -2)
        end = next((e for e in ends if is_name("".join(pieces[start:e]))), start + 1)
        if part := "".join(pieces[start:end]).strip():
            yield part
        start = end + 1


def listed(names: Iterable[str], last: str = "or", most: int = 8) -> str:
    shown = list(islice(names, most + 1))
    if len(shown) > most:
        return ", ".join(shown[:most]) + f" {last} others"
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def quoted(text: str) -> str:
    return f'"{text[:60].strip()}"'


def nearest(text: str, keys: Collection[str]) -> list[str]:
    found = process.extract(
        key_of(text[:60]), list(keys), scorer=fuzz.ratio, score_cutoff=62, limit=3
    )
    return [key for key, score, _ in found if score > found[0][1] - 12]


class Match(NamedTuple):
    keys: list[str]
    plural: bool = False


@lru_cache(maxsize=8192)
def _word_starts(name: str) -> tuple[str, ...]:
    words = re.split(r"[\s\-_]+", fold(name))
    return tuple(key_of(" ".join(words[first:])) for first in range(len(words)))


class Names:
    """An index of names by their keys. Look-ups take logarithmic time."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names
        self._starts = sorted((s, key) for key, name in names.items() for s in _word_starts(name))
        self._kinds: dict[str, list[str]] = {}
        for key in names:
            if key[-1:].isdigit() and (stem := split_number(key)[0]):
                self._kinds.setdefault(stem, []).append(key)

    def match(self, text: str) -> Match:
        """Everything that the text could mean: an exact name, else a kind, prefix or word."""
        key = key_of(unhinted(text))
        stem, number = split_number(key)
        if number is None or key in self.names or key in self._kinds:
            return self._match_words(key)
        kind = self._kinds.get(stem) or self._match_words(stem).keys
        if numbered := [each for each in kind if number_of(each) == number]:
            return Match(numbered)
        # A number is never a prefix of a longer one: "Goblin 1" must not reach Goblin 10.
        return Match(self.starting(key, fits=lambda start: not start[len(key) :][:1].isdigit()))

    def _match_words(self, key: str) -> Match:
        if exact := [key] * (key in self.names) or self._kinds.get(key):
            return Match(exact)
        forms = singulars(key)
        for form in forms:
            if exact := [form] * (form in self.names) + self._kinds.get(form, []):
                return Match(exact, plural=True)
        if key and (found := self.starting(key)):
            return Match(found)
        # Only a name's last words make a plural, or "Ares" would reach Aria.
        for form in forms:
            if found := self.starting(form, fits=lambda start: split_number(start)[0] in forms):
                return Match(found, plural=True)
        return Match([])

    def one(self, text: str, what: str) -> str:
        keys = self.match(text).keys
        if len(keys) == 1:
            return keys[0]
        raise self.refusal(text, what, keys)

    def refusal(self, text: str, what: str, candidates: Collection[str] = ()) -> Refusal:
        if candidates:
            choices = listed(self.names[key] for key in candidates)
            return Refusal(f"{quoted(text)} could be {choices}. Say which.")
        missing = f"There is no {what} called {quoted(unhinted(text))}."
        forms = (unhinted(text), *singulars(key_of(unhinted(text))))
        if near := next(filter(None, (nearest(form, self.names) for form in forms)), None):
            return Refusal(f"{missing} Did you mean {listed(self.names[key] for key in near)}?")
        if 0 < len(self.names) <= 12:
            return Refusal(f"{missing} Choose {listed(self.names.values(), most=12)}.")
        return Refusal(missing)

    def search(self, text: str, most: int = 25) -> list[str]:
        """Keys to offer to someone who has typed this much."""
        key = key_of(unhinted(text))
        if not key:
            return list(islice(self.names, most))
        found = self.starting(key, most) or self.match(text).keys[:most]
        return found or nearest(text, self.names)

    def starting(
        self, prefix: str, most: int = limits.COMBATANTS, fits: Callable[[str], bool] = bool
    ) -> list[str]:
        found: dict[str, None] = {}
        for place in range(bisect_left(self._starts, (prefix, "")), len(self._starts)):
            start, key = self._starts[place]
            if len(found) == most or not start.startswith(prefix):
                break
            if fits(start):
                found[key] = None
        return list(found)


@lru_cache(maxsize=256)
def index(names: tuple[str, ...]) -> Names:
    return Names({key_of(name): name for name in names})


def choose(text: str, choices: Iterable[str], what: str) -> str:
    """The one of `choices` that the text means."""
    names = index(tuple(choices))
    return names.names[names.one(text, what)]
