"""State as keyed rows, and the draft in which an action gathers its changes."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from rules.content.schema import Monster
from rules.state import Campaign, Character, Fight, Macro, Player, Stock

T = TypeVar("T")
Changes = dict[tuple[str, str], Any]  # (kind, key) -> the new row, or None to delete it
Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str


ONLY = ""  # the key of a kind that has one row

CAMPAIGN = Kind[Campaign]("campaign")
SETTING = Kind[str | int]("setting")
CHARACTER = Kind[Character]("character")
PLAYER = Kind[Player]("player")
FIGHT = Kind[Fight]("fight")
LINEUP = Kind[tuple[Monster, ...]]("lineup")  # a fight's monsters as they were when added
PARTY = Kind[tuple[str, ...]]("party")  # who was in a channel's last fight
STOCK = Kind[Stock]("stock")
LUCK = Kind[dict[int, tuple[int, ...]]]("luck")  # sides -> how often each face came up
MACRO = Kind[Macro]("macro")

_EMPTY: Mapping[str, Any] = {}


class Rows:
    """Committed state. Actions only read it; the store applies what it has made durable."""

    __slots__ = ("_memos", "tables")

    def __init__(self, tables: Tables | None = None) -> None:
        self.tables = tables or {}
        self._memos: dict[Hashable, tuple[Any, tuple[str, ...], bool]] = {}

    def table(self, kind: Kind[T]) -> Mapping[str, T]:
        return self.tables.get(kind.name, _EMPTY)

    def memo(
        self, name: Hashable, build: Callable[[], T], kinds: tuple[str, ...], by_keys: bool = False
    ) -> T:
        """A derived value, kept until a row of `kinds` changes (`by_keys`: comes or goes)."""
        if name not in self._memos:
            self._memos[name] = (build(), kinds, by_keys)
        return cast(T, self._memos[name][0])

    def apply(self, changes: Changes) -> None:
        changed, reshaped = set(), set()
        for (kind, key), row in changes.items():
            table = self.tables.setdefault(kind, {})
            changed.add(kind)
            if row is None or key not in table:
                reshaped.add(kind)
            if row is None:
                table.pop(key, None)
            else:
                table[key] = row
        for name, (_, kinds, by_keys) in list(self._memos.items()):
            if not (reshaped if by_keys else changed).isdisjoint(kinds):
                del self._memos[name]


class Draft:
    """Committed rows plus one action's changes. Dropping it is all that a refusal takes."""

    __slots__ = ("base", "changes")

    def __init__(self, base: Rows, changes: Changes | None = None) -> None:
        self.base = base
        self.changes = changes or {}

    def get(self, kind: Kind[T], key: str) -> T | None:
        place = (kind.name, key)
        if place in self.changes:
            return cast("T | None", self.changes[place])
        return self.base.table(kind).get(key)

    def put(self, kind: Kind[T], key: str, row: T | None) -> None:
        if row == self.base.table(kind).get(key):
            self.changes.pop((kind.name, key), None)
        else:
            self.changes[kind.name, key] = row
