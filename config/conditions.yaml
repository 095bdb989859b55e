# Shared by every game. Any other name is a plain label.
conditions:
  - {name: asleep, cannot_act: true, ends_on_damage: true}
  - {name: held, cannot_act: true}
  - {name: stunned, cannot_act: true}
  - {name: blessed, rolls: 1}
  - {name: weakened, rolls: -1}
  - {name: warded, armor: 2}
  - {name: poisoned, damage: 1, type: poison}
  - {name: burning, damage: 2, type: fire}
