templates:
  - {name: warrior, might: 4, mind: 0, reflex: 2, gear: [Battle axe, Ring mail]}
  - {name: rogue, might: 1, mind: 1, reflex: 4, gear: [Dagger, Short bow, Padded]}
  - {name: mystic, might: 1, mind: 3, reflex: 2, gear: [Dagger, Sling], spells: [Ice shard, Fireball, Heal]}
  - {name: healer, might: 2, mind: 3, reflex: 1, gear: [Club, Leather, Shield], spells: [Heal, Bless, Ward]}
