"""The campaign's shop."""

from collections.abc import Mapping
from typing import NamedTuple

from rules import inventory, limits, roster
from rules.content.catalog import Shelf
from rules.content.schema import SHELVES, Armor, Gear, Weapon
from rules.errors import Refusal
from rules.events import Did
from rules.game import Game
from rules.names import Names, key_of
from rules.rows import STOCK
from rules.state import Character, Holding, Stock

CATEGORIES = SHELVES["gear"]
_SOURCES = (*CATEGORIES, STOCK.name)


class Offer(NamedTuple):
    gear: Gear
    price: int
    quantity: int | None  # None: endless


def offer(game: Game, gear: Gear) -> Offer:
    stock = game.draft.get(STOCK, key_of(gear.name)) or Stock(
        None, None if gear.on_sale and gear.price else 0
    )
    return Offer(gear, gear.price if stock.price is None else stock.price, stock.quantity)


def goods(game: Game) -> Mapping[str, list[Offer]]:
    """What is on sale, by category."""

    def build() -> dict[str, list[Offer]]:
        shelves: dict[str, list[Offer]] = {category: [] for category in CATEGORIES}
        for gear in game.content.gear.entries.values():
            if not gear.removed and (found := offer(game, gear)).quantity != 0:
                place = 0 if isinstance(gear, Weapon) else 1 if isinstance(gear, Armor) else 2
                shelves[CATEGORIES[place]].append(found)
        return shelves

    return game.draft.base.memo("goods", build, _SOURCES)


def index(game: Game) -> Names:
    """The names on sale. Gear that the GM holds back is never suggested."""

    def build() -> Names:
        offers = (each for shelf in goods(game).values() for each in shelf)
        return Names({key_of(each.gear.name): each.gear.name for each in offers})

    return game.draft.base.memo("goods names", build, _SOURCES)


def known_gear(game: Game) -> Shelf[Gear]:
    """What the caller may browse. Homebrew with `on_sale: false` is the GM's to reveal."""
    if game.caller.gm:
        return game.content.gear

    def build() -> Shelf[Gear]:
        built_in, entries = game.book.content.gear.entries, game.content.gear.entries.items()
        return Shelf(
            "item",
            {
                k: g
                for k, g in entries
                if k in built_in or g.on_sale or offer(game, g).quantity != 0
            },
        )

    return game.draft.base.memo("known gear", build, _SOURCES)


def sale_price(game: Game, gear: Gear) -> int:
    return offer(game, gear).price * game.number("sell_percent") // 100


def buy(game: Game, item: str, quantity: int = 1, *, by: str | None = None) -> None:
    sheet, shelf = _shopper(game, by), game.content.gear
    gear = shelf.exact(item) or shelf.entries[index(game).one(item, "item on sale")]
    _, price, left = offer(game, gear)
    if left is not None and limits.within("The quantity", quantity, 1) > left:
        has = f"only {left:,} × {gear.name}" if left else f"no {gear.name} on sale"
        raise Refusal(f"The shop has {has}. A GM can add some with /stock.")
    cost = price * limits.within("The quantity", quantity, 1)
    sheet = inventory.put(inventory.pay(sheet, -cost), gear, Holding(quantity))
    if stock := game.draft.get(STOCK, key_of(gear.name)):
        remaining = None if left is None else left - quantity
        game.draft.put(STOCK, key_of(gear.name), Stock(stock.price, remaining))
    roster.save(game, sheet)
    game.note(Did.BUY, sheet.name, gear.name, amount=quantity, total=cost)
    game.note(Did.PURSE, sheet.name, total=sheet.gold)


def sell(game: Game, item: str, quantity: int = 1, *, by: str | None = None) -> None:
    sheet = _shopper(game, by)
    gear = inventory.held(game, sheet, item)
    in_use = inventory.in_use(sheet, gear)
    sheet, sold = inventory.take(sheet, gear, quantity)
    paid = sale_price(game, gear) * (sold.count - sold.kit)
    sheet = inventory.pay(sheet, paid)
    roster.save(game, sheet)
    kit = "kit" if sold.kit else ""
    game.note(Did.SELL, sheet.name, gear.name, other=kit, amount=quantity, total=paid)
    game.note(Did.PURSE, sheet.name, total=sheet.gold)
    if in_use and not inventory.in_use(sheet, gear):
        game.note(Did.UNEQUIP, sheet.name, gear.name)


def stock(game: Game, item: str, price: int | None = None, quantity: int | None = None) -> None:
    """Set a price, a quantity or both. With neither: the listed price, and no end of them."""
    game.require_gm("stock the shop")
    gear = game.content.gear.find(item)
    for what, value in (("The price", price), ("The quantity", quantity)):
        limits.within(what, value or 0, 0)
    old = game.draft.get(STOCK, key_of(gear.name)) or Stock()
    if price is None and quantity is not None:
        price = old.price
    elif quantity is None and price is not None:
        quantity = old.quantity or None
    game.draft.put(STOCK, key_of(gear.name), Stock(price, quantity))
    did = Did.WITHDRAW if quantity == 0 else Did.STOCK
    game.note(did, thing=gear.name, amount=quantity, total=offer(game, gear).price)


def _shopper(game: Game, by: str | None) -> Character:
    sheet = roster.controlled(game, by)
    if sheet.fight:
        raise Refusal(f"{sheet.name} is in a fight. The shop opens to them when it ends.")
    return sheet
