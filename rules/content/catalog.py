"""A campaign's content: the built-in entries, overlaid with its homebrew."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from rules.content.schema import (
    SECTIONS,
    SHELF_OF,
    SHELVES,
    Condition,
    Entry,
    Gear,
    Item,
    Monster,
    Spell,
    Template,
)
from rules.names import Names, key_of, unhinted
from rules.rows import Rows

E = TypeVar("E", bound=Entry)
Pack = dict[str, list[Entry]]  # by section


class Shelf(Generic[E]):
    """Entries that share one space of names."""

    def __init__(self, what: str, entries: Mapping[str, E]) -> None:
        self.what = what
        self.entries = entries

    @cached_property
    def index(self) -> Names:
        return Names({key: e.name for key, e in self.entries.items() if not e.removed})

    def exact(self, name: str) -> E | None:
        entry = self.entries.get(key_of(unhinted(name)))
        return None if entry is None or entry.removed else entry

    def find(self, text: str) -> E:
        return self.exact(text) or self.entries[self.index.one(text, self.what)]

    def search(self, text: str) -> list[E]:
        return [self.entries[key] for key in self.index.search(text)]

    def plus(self, entries: Mapping[str, E]) -> "Shelf[E]":
        return Shelf(self.what, {**self.entries, **entries}) if entries else self


@dataclass(frozen=True)
class Content:
    gear: Shelf[Gear]
    spells: Shelf[Spell]
    monsters: Shelf[Monster]
    conditions: Shelf[Condition]
    templates: Shelf[Template]

    def shelf(self, name: str) -> Shelf[Any]:
        shelf: Shelf[Any] = getattr(self, name)
        return shelf

    def held(self, key: str) -> Gear:
        """If its entry is gone altogether, as when a host drops a pack, it is plain gear."""
        return self.gear.entries.get(key) or Item(name=key)

    def known(self, names: Iterable[str]) -> Shelf[Spell]:
        """The spells that someone has learnt, which still work once removed."""
        found = {key: self.spells.entries.get(key) for key in map(key_of, names)}
        live = {k: replace(s, removed=False) if s.removed else s for k, s in found.items() if s}
        return Shelf("known spell", live)

    def plus(self, pack: Pack) -> "Content":
        shelves = {name: self.shelf(name) for name in SHELVES}
        for section, entries in pack.items():
            shelf = SHELF_OF[section]
            shelves[shelf] = shelves[shelf].plus({key_of(e.name): e for e in entries})
        return Content(**shelves)


EMPTY = Content(
    Shelf("item", {}),
    Shelf("spell", {}),
    Shelf("monster", {}),
    Shelf("condition", {}),
    Shelf("template", {}),
)


def content_of(built_in: Content, rows: Rows) -> Content:
    def shelf(name: str) -> Shelf[Any]:
        def build() -> Shelf[Any]:
            brewed = {k: e for s in SHELVES[name] for k, e in rows.tables.get(s, {}).items()}
            return built_in.shelf(name).plus(dict(sorted(brewed.items())))

        return rows.memo(("shelf", name), build, SHELVES[name])

    return rows.memo("content", lambda: Content(*map(shelf, SHELVES)), SECTIONS)
