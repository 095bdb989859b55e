# damage is the weapon's own die, used only under the setting `damage: weapon`.
weapons:
  - {name: Dagger, length: 1, damage: 1d4, classes: [fighter, magic-user], price: 3}
  - {name: Hand axe, length: 1, price: 3}
  - {name: Mace, classes: [fighter, cleric], price: 5}
  - {name: Sword, damage: 1d8, price: 10}
  - {name: Battle axe, price: 7}
  - {name: Morning star, classes: [fighter, cleric], price: 6}
  - {name: Flail, classes: [fighter, cleric], price: 8}
  - {name: Spear, price: 1}
  - {name: Staff, classes: [fighter, cleric, magic-user], price: 1}
  - {name: Pole arm, length: 3, kind: pole, damage: 1d10, price: 7}
  - {name: Halberd, length: 3, kind: pole, damage: 1d10, price: 7}
  - {name: Two-handed sword, length: 3, damage: 1d10, price: 15}
  - {name: Pike, length: 4, kind: pole, damage: 1d10, price: 5}
  - {name: Short bow, length: 1, kind: missile, price: 25}
  - {name: Long bow, length: 1, kind: missile, price: 40}
  - {name: Light crossbow, length: 1, kind: missile, price: 15}
  - {name: Heavy crossbow, length: 1, kind: missile, price: 25}
armor:
  - {name: Leather, ac: 7, price: 15}
  - {name: Chain mail, ac: 5, price: 30}
  - {name: Plate, ac: 3, price: 50}
  - {name: Shield, shield: true, price: 10}
items:
  - {name: Healing potion, heal: 1d6+1, price: 15}
  - {name: Rope, price: 1, text: Fifty feet of it.}
  - {name: Torch, price: 1, text: Burns for an hour.}
