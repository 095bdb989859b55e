spells:
  - name: Sleep
    targets: many
    condition: asleep
    spares: [undead]
    text: In a mixed group the weakest sleep first, and each uses its share of the spell.
    quotas:
      - {up_to: 1+1, count: 2d8}
      - {up_to: 2, count: 2d6}
      - {up_to: 3, count: 1d6}
      - {up_to: 4+1, count: 1}
  - name: Magic missile
    amount: 1d6+1
    missiles: [1, 6, 6, 11, 11]
    text: Three missiles at level 6 and five at level 11, shared among the targets named.
  - {name: Fireball, level: 3, amount: 1d6, per_level: true, type: fire, save: spells, targets: many}
  - {name: Lightning bolt, level: 3, amount: 1d6, per_level: true, type: lightning, save: spells, targets: many}
  - {name: Cure light wounds, classes: [cleric], effect: heal, amount: 1d6+1}
  - {name: Bless, classes: [cleric], level: 2, effect: help, targets: many, condition: blessed, rounds: 6}
  - {name: Hold person, classes: [cleric], level: 2, save: spells, condition: held, rounds: 6}
  - {name: Cure serious wounds, classes: [cleric], level: 4, effect: heal, amount: 2d6+2}
