"""Events as lines: in full when there are few, briefly when there are many."""

from collections.abc import Iterator, Sequence

from bot.render import figures
from bot.render.facts import sentence
from bot.render.reply import Colour
from bot.render.text import bold, escape, fit
from rules.events import (
    Affected,
    Attacked,
    Cast,
    Checked,
    Did,
    Event,
    Fact,
    Rolled,
    Spilled,
    Undone,
)

FULL_DETAIL = 7  # blows, spells and checks in one reply, at most, before each gets one line
_MANNERS = {"plain": "", "charge": " (charge)", "first": " (first strike)", "last": " (last swing)"}
_STAGES = {
    "cast": "✨ {by} casts {spell}",
    "declared": "✨ {by} begins {spell}, to land as the round ends",
    "landed": "✨ {by}'s {spell} lands",
    "breathed": "🔥 {by} looses {spell}",
}


def story(events: Sequence[Event], limit: int, brief: bool = False) -> str:
    if not brief and sum(isinstance(e, Attacked | Affected) for e in events) <= FULL_DETAIL:
        lines = list(in_full(events))
        if len(fit(lines, limit)) == len(lines):
            return "\n".join(lines)
    lines = fit(map(headline, events), limit - 200)
    if len(lines) < len(events):
        lines.append(f"… and {len(events) - len(lines):,} more. `/log format:markdown` has all.")
        lines += _totals(events)
    return "\n".join(lines)


def in_full(events: Sequence[Event]) -> Iterator[str]:
    after_blow = False
    for place, event in enumerate(events):
        if place and (isinstance(event, Attacked | Cast) or (after_blow and _is(event, Did.ROUND))):
            yield ""
        after_blow = after_blow or isinstance(event, Attacked | Cast)
        match event:
            case Attacked():
                yield from _attack(event)
            case Affected():
                yield _effect(event)
                if event.amount.faces or event.amount.steps or len(event.amount.terms) > 1:
                    yield figures.working(event.amount)
                if event.health:
                    yield figures.gauge(event.target, event.health)
            case Spilled():
                yield _spill(event)
                yield figures.gauge(event.target, event.health)
            case _:
                yield headline(event)


def headline(event: Event) -> str:
    match event:
        case Attacked():
            after = f", {figures.state(event.health)}" if event.health else ""
            return f"{_blow(event)}{after} · 🎲 {event.roll.face}"
        case Affected():
            return _effect(event) + (f", {figures.state(event.health)}" if event.health else "")
        case Spilled():
            return f"{_spill(event)}, {figures.state(event.health)}"
        case Cast():
            cost = f" ({escape(event.cost)})" if event.cost else ""
            return _STAGES[event.stage].format(by=bold(event.by), spell=bold(event.spell)) + cost
        case Checked(check=check):
            verdict = "natural 12!" if check.critical else "success" if check.success else "failure"
            return f"{bold(event.by)}, {escape(check.label)}: {figures.roll(check)}, **{verdict}**"
        case Rolled():
            totals = ", ".join(f"{total:,}" for total in event.totals)
            dice = escape(event.dice) + " in secret" * event.secret
            return f"🎲 {bold(event.by)} rolls {dice}: **{totals}**"
        case Undone():
            taken = [f"> {headline(each).splitlines()[0]}" for each in event.opening]
            return "\n".join(
                ["↩️ **Undone**, with all that it set off:", *(taken or ["> a secret"])]
            )
    return sentence(event)


def colour(events: Sequence[Event]) -> Colour:
    """By what first went well or badly for the party."""
    dull = False
    for event in events:
        match event:
            case Attacked(damage=damage) if damage and damage.result:
                if event.health and not event.health.foe:
                    return Colour.BAD
                return Colour.GOLD if event.roll.critical else Colour.GOOD
            case Attacked():
                dull = True
            case Cast():
                return Colour.MAGIC
            case Checked():
                return Colour.GOOD if event.check.success else Colour.BAD
            case Affected(health=health) if health:
                return Colour.GOOD if event.heals != health.foe else Colour.BAD
            case Fact(did=Did.END | Did.LEVEL | Did.BUY | Did.SELL | Did.GOLD | Did.XP):
                return Colour.GOLD
    return Colour.DULL if dull else Colour.PLAIN


def _is(event: Event, did: Did) -> bool:
    return isinstance(event, Fact) and event.did is did


def _blow(attack: Attacked) -> str:
    by, manner = bold(attack.by), _MANNERS[attack.manner]
    if not attack.target:
        return f"⚔️ {by} tries {escape(attack.weapon)}, outside a fight"
    if not attack.damage:
        return f"💨 {by} misses {bold(attack.target)}{manner}"
    mark = "💥" if attack.roll.critical else "⚔️"
    return f"{mark} {by} hits {bold(attack.target)} for **{attack.damage.result}**{manner}"


def _attack(attack: Attacked) -> Iterator[str]:
    yield _blow(attack)
    verdict = "critical hit" if attack.roll.critical else "hit" if attack.roll.success else "miss"
    weapon = escape(attack.weapon[:1].upper() + attack.weapon[1:])
    yield f"{weapon} {figures.roll(attack.roll)}: {verdict}"
    if guard := attack.guard:
        yield f"Armor {figures.roll(guard)}: {'holds' if guard.success else 'fails'}"
    if attack.damage:
        yield figures.working(attack.damage)
    for outcome in attack.outcomes:
        yield f"{escape(outcome.label)}: **{outcome.amount}**"
    if attack.health:
        yield figures.gauge(attack.target, attack.health)


def _effect(effect: Affected) -> str:
    amount = effect.amount
    if not effect.target:
        return f"It deals **{amount.result}**"
    if effect.heals:
        return f"💚 {bold(effect.target)} is healed for **{amount.result}**"
    plain = amount.terms and amount.terms[0].amount is not None and amount.terms[0].label
    source = f" ({escape(amount.terms[0].label)})" if plain else ""
    return f"{bold(effect.target)} takes **{amount.result}**{source}"


def _spill(spill: Spilled) -> str:
    amount = "The rest" if spill.amount is None else f"**{spill.amount}**"
    return f"↪️ {amount} spills over onto {bold(spill.target)}"


def _totals(events: Sequence[Event]) -> list[str]:
    damage = healing = 0
    down = set()
    for event in events:
        if isinstance(event, Attacked) and event.damage:
            damage += event.damage.result
        elif isinstance(event, Affected):
            healing += event.amount.result * event.heals
            damage += event.amount.result * (not event.heals)
        if (
            isinstance(event, Attacked | Affected | Spilled)
            and event.health
            and event.health.state == "down"
        ):
            down.add(event.target)
    parts = {
        f"{damage:,} damage": damage,
        f"{healing:,} healed": healing,
        f"{len(down)} down": down,
    }
    told = [text for text, any_ in parts.items() if any_]
    return [f"**In all: {', '.join(told)}**"] if told else []
