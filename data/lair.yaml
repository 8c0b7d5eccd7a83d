# The dragon's lair: its rooms in order, each with one monster. The last is the treasure room.
# The player's hit points, damage and heal amount are in PlayerInfo.txt.
#
#   enrageBelow  Once its HP is under this number, the monster deals double damage. 0 means never.
#   icon         A name from https://game-icons.net, such as dragon-head. Optional.
#   colour       Its portrait's colour, in quotes, such as "#e8590c". Optional.

treasure: the Ember Crown

rooms:
  - description: A room with an unbearable smell
    monster:
      name: Orc
      description: Covered with green blood
      hp: 20
      damage: 5
      enrageBelow: 0
      icon: orc-head
      colour: "#74b816"

  - description: Dark and cold
    monster:
      name: Skeleton
      description: Funny how it moves
      hp: 40
      damage: 10
      enrageBelow: 10
      icon: skeleton
      colour: "#91a7c4"

  - description: A giant hall with something shiny on the other end
    monster:
      name: Fire Dragon
      description: Spout fire with each breath
      hp: 100
      damage: 20
      enrageBelow: 40
      icon: dragon-head
      colour: "#f0561d"
