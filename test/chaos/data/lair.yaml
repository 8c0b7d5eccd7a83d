# Random play wins this one, and so gets to replay it.
treasure: a wooden spoon
rooms:
  - description: A broom cupboard
    monster: { name: Orc, description: Cramped, hp: 30, damage: 45, enrageBelow: 0 }
