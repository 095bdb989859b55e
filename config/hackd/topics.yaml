- name: Checks
  text: >-
    Roll a d12 and add a rating; 10 or more succeeds. A natural 12 always succeeds and a natural 1
    always fails. A monster's rating is half its level, rounded down, plus 2.
- name: Edge
  text: Each point of edge adds a d12, and the best one counts. With negative edge, the worst does.
- name: Fixed damage
  text: >-
    A hit deals the weapon's number, and a natural 12 doubles it. The defender then checks armor:
    success halves the damage, rounding up. A natural 12 on armor stops a plain hit, and cuts a
    doubled one to half the weapon's number.
- name: Heavy weapons
  text: >-
    A heavy weapon attacks with might and adds might to its damage. A ranged weapon attacks with
    reflex, and a one-handed one with the better of the two. A shield needs a one-handed weapon.
- name: Mana
  text: >-
    A caster has twice their mind plus their level in mana, and can put mind plus level into one
    spell. Its effect is multiplied by the mana. Either the caster checks or the targets do,
    never both, and a failed spell still costs its mana.
- name: Susceptibility
  text: >-
    Susceptibility adds to a spell's amount for each mana, and once to a weapon's damage.
    Resistance subtracts in the same way. Immunity makes the damage 0.
- name: Levels
  text: >-
    The next level takes 10 times the present level in further XP. It adds 3 hits, and a trait
    point if it is an even one. A defeated monster is worth 3 XP for each of its levels.
