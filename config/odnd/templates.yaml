templates:
  - {name: fighter, class: fighter, gear: [Sword, Chain mail, Shield]}
  - {name: cleric, class: cleric, gear: [Mace, Chain mail, Shield]}
  - {name: magic-user, class: magic-user, gear: [Dagger]}
