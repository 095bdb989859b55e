# Settings and house numbers that every game has. A game's own file adds to these,
# or changes one of their fields. A GM changes any of them with /campaign set.
order:
  help: The turn order of new fights
  default: sides
  choices:
    sides: the party in any order, then the foes
    parallel: anyone in any order; the dropped still act, and spells land last
    initiative: one at a time, highest roll first
    free: no turns; the GM advances rounds
foe_stats:
  help: Whether players see foes' numbers
  default: hidden
  choices:
    hidden: players see unhurt, hurt, bloodied or down
    shown: players see hits, armor and ratings
foes:
  help: Who moves the monsters
  default: manual
  choices:
    manual: the GM presses Run foes
    auto: they move when the party is done, and anyone in the fight may run them or end it
sell_percent: {help: "Share of its price that the shop pays for an item", default: 50, high: 100}
breath_rounds: {help: "Rounds from one breath to the next", default: 3, low: 1, high: 100}
