"""The shop, look-ups and lists."""

from collections.abc import Mapping, Sequence

from bot.render.reply import (
    Button,
    Card,
    Choice,
    Colour,
    Control,
    Menu,
    Reply,
    control_id,
    notice,
    pager,
)
from bot.render.text import GAP, block, bold, clip, escape
from rules.content.catalog import Pack
from rules.views.reference import Article, Storefront, Ware

_NAMES_A_PAGE = 35


def shop(front: Storefront) -> Reply:
    purse = f" · {escape(front.shopper[0])} has {front.shopper[1]:,} gp" if front.shopper else ""
    page = f" ({front.page + 1}/{front.pages})" if front.pages > 1 else ""
    # Wares that are alike but for their names share a line.
    alike: dict[tuple[int, int | None, str], list[Ware]] = {}
    for ware in front.wares:
        alike.setdefault(ware[2:], []).append(ware)
    lines = [f"🛒 **Shop: {front.category}**{page}{purse}"]
    lines += [f"*{escape(front.legend)}*", GAP] if front.legend else []
    for wares in alike.values():
        names, first = ", ".join(bold(ware.name) for ware in wares), wares[0]
        summary = f" · {escape(clip(first.summary, 70))}" if first.summary else ""
        lines.append(f"{names}\n{_price(first)}{summary}")
    choices = tuple(Choice(f"{w.name} · {_price(w)}", w.key, w.summary) for w in front.wares)
    controls: tuple[Control, ...] = (
        *([Menu("Buy…", "buy|", choices)] if choices else []),
        *(
            Button(c.title(), control_id("shelf", 0, c))
            for c in front.categories
            if c != front.category
        ),
        *pager("shelf", front.page, front.page + 1 < front.pages, front.category),
    )
    return notice(
        block(lines if front.wares else [*lines, "Nothing is on sale."]),
        *controls,
        colour=Colour.GOLD,
    )


def articles(found: Sequence[Article]) -> Reply:
    def card(article: Article) -> Card:
        lines = [f"{bold(article.name)} · {article.what}", *map(escape, article.lines)]
        lines += [escape(article.text)] if article.text else []
        return Card(block(lines, min(4000, 5800 // len(found))))

    return Reply(tuple(map(card, found)))


def homebrew(pack: Pack, page: int) -> Reply:
    if not pack:
        return notice(
            "No homebrew yet. Try `/homebrew monster`, or `/homebrew download` for an example."
        )
    lines, skip, room = ["🧪 **Homebrew**"], page * _NAMES_A_PAGE, _NAMES_A_PAGE
    for section, entries in pack.items():
        shown, skip = entries[skip : skip + room], max(0, skip - len(entries))
        room -= len(shown)
        lines.append(
            f"**{section.title()}** ({len(entries):,}) " + ", ".join(escape(e.name) for e in shown)
        )
    more = (page + 1) * _NAMES_A_PAGE < sum(map(len, pack.values()))
    return notice(block(lines), *pager("brews", page, more))


def macros(saved: Mapping[str, str], page: int) -> Reply:
    if not saved:
        return notice("You have no macros. Make one with `/macro save`.")
    shown = list(saved.items())[page * 15 : (page + 1) * 15]
    lines = [f"{bold(name)}: {clip(escape(dice), 160)}" for name, dice in shown]
    return notice(
        block(["🎲 **Your macros**", *lines]), *pager("macros", page, (page + 1) * 15 < len(saved))
    )


def _price(ware: Ware) -> str:
    return f"{ware.price:,} gp" + (f", {ware.quantity:,} left" if ware.quantity else "")
