# Rules that /lookup explains, in every game.
- name: Turn orders
  text: >-
    Everyone has one action a round. In sides, the party acts in any order and then the foes.
    In parallel, anyone acts at any time, whoever drops still gets their action, and spells land
    last. In initiative, the highest roll goes first. In free, the GM advances the rounds.
- name: Conditions
  text: >-
    Conditions count down when a round ends. The round in which one was laid does not count if a
    bearer had already acted. Timed conditions also end with the fight, or with a rest.
- name: Down
  text: >-
    At 0 hits a monster is defeated and a character is down. A downed character cannot act or be
    struck until healed. Death is the GM's call.
- name: Rest
  text: A rest restores hits, mana and spell slots. The GM calls it, outside a fight.
- name: Selling
  text: >-
    The shop pays half its price, rounded down, and nothing for the starting kit. It is closed to
    a character who is in a fight.
- name: Away
  text: >-
    A character who passes with away keeps passing, and is not brought into new fights, until
    they next act or join.
