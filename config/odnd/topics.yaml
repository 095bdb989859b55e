- name: Attack roll
  text: >-
    Roll a d20. A beginner needs 17 against AC 2, and one less for each worse AC. The number falls
    every 3 levels for a fighter, 4 for a cleric and 5 for a magic-user. Natural 1 and 20 are not
    special.
- name: Saving throws
  text: >-
    Roll a d20 against death, wands, stone, breath or spells; your sheet has the numbers. Dwarves
    and halflings save as if four levels higher. Monsters save as fighters of their hit dice.
- name: Size and reach
  text: >-
    Combat value is size plus weapon length. Base damage is 1d4 for the small, 1d6 for any
    character, 2d6 for the large and 3d6 for the very large. Twice the other's value adds a d6,
    three times adds two, and so on. Missiles roll the base alone.
- name: Charge
  text: >-
    In round 1, a charge adds 2 to the attack roll. A pole arm that charges or meets a charge has
    +1 combat value, except against another. Charge one without your own, and it strikes first,
    as does a pole arm on either side of it. If that drops you, you never swing.
- name: Surprise
  text: >-
    The surprised lose round 1, and their weapons count as length 0. A melee blow at them gains at
    least one bonus die.
- name: Spill-over
  text: >-
    Melee damage beyond a foe's last hit point passes to the next one standing in the line, and on
    again while any is left. The spill option names who is next.
- name: Class weapons
  text: >-
    Anyone may use any weapon, but one outside the class deals half, rounded up. Fighters have
    them all, clerics the blunt ones, and magic-users the dagger and staff.
- name: Spell slots
  text: >-
    A caster knows every spell of their class, and each casting spends a slot of its level. In
    parallel order the spell lands when the round ends, even if the caster has dropped.
