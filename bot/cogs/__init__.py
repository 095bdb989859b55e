"""Slash commands. Each reads its options and hands them on; its docstring is what Discord shows."""

from bot.cogs.campaign import Campaign
from bot.cogs.character import Character
from bot.cogs.combat import Combat
from bot.cogs.dice import Dice, Macro
from bot.cogs.encounter import Encounter
from bot.cogs.gm import Condition, Rulings
from bot.cogs.goods import Goods
from bot.cogs.homebrew import Homebrew
from bot.cogs.reference import Reference

COGS = (
    Combat,
    Character,
    Goods,
    Dice,
    Macro,
    Reference,
    Encounter,
    Rulings,
    Condition,
    Homebrew,
    Campaign,
)
