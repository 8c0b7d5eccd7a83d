# The creatures that hatch from eggs. The wild ladder meets them in this order, then starts over.
# These are the stats at level 1; `crittercrawl simulate` shows how a change plays out.
#
#   attack, defence  A hit deals attack minus defence, at least 1. Defence may be negative.
#   expValue         The experience that beating it gives.
#   starter          true lets new players begin with it. Optional.
#   icon             A name from https://game-icons.net, such as sea-turtle. Optional.
#   colour           Its portrait's colour, in quotes, such as "#40c057". Optional.

species:
  - name: Eckanz
    description: All neck and no plan. Everyone's first win.
    hp: 40
    attack: 5
    defence: 3
    expValue: 70
    icon: snake
    colour: "#9c6ade"

  - name: Boarbarian
    description: Has one idea, and it is forwards. Has never ducked.
    hp: 45
    attack: 21
    defence: -4
    expValue: 180
    icon: boar
    colour: "#a9714b"

  - name: Peekashoe
    description: Small, quick, and fond of biting ankles.
    hp: 40
    attack: 13
    defence: 3
    expValue: 160
    starter: true
    icon: rat
    colour: "#fcc419"

  - name: Pinchley
    description: Walks sideways into every fight, and pinches first.
    hp: 33
    attack: 12
    defence: 6
    expValue: 150
    icon: sad-crab
    colour: "#fa5252"

  - name: Squaretell
    description: Hides in its shell, shouting, until you give up.
    hp: 40
    attack: 8
    defence: 8
    expValue: 160
    starter: true
    icon: tortoise
    colour: "#339af0"

  - name: Escargo
    description: Will get there. Brings the house.
    hp: 36
    attack: 7
    defence: 11
    expValue: 140
    icon: snail
    colour: "#20c997"

  - name: Hootenanny
    description: Can't fight. Can scream until your armour falls off.
    hp: 49
    attack: 7
    defence: 7
    expValue: 150
    icon: barn-owl
    colour: "#748ffc"

  - name: Slacking
    description: Wins most arguments by sleeping through them.
    hp: 50
    attack: 6
    defence: 8
    expValue: 210
    icon: sloth
    colour: "#b08968"

  - name: Bowlbasore
    description: A sturdy frog who takes a hit and asks for seconds.
    hp: 50
    attack: 12
    defence: 3
    expValue: 160
    starter: true
    icon: frog
    colour: "#40c057"

  - name: Snoozle
    description: Soft as a pudding, and there is an awful lot of pudding.
    hp: 74
    attack: 12
    defence: -3
    expValue: 170
    icon: axolotl
    colour: "#f783ac"

  - name: Tore-Chick
    description: Two ounces of fluff and a terrible temper.
    hp: 35
    attack: 18
    defence: 3
    expValue: 210
    icon: chicken
    colour: "#ff922b"

  - name: Prickleby
    description: Tiny, and sharp on every side. Wants a hug. Has never had one.
    hp: 23
    attack: 16
    defence: 9
    expValue: 210
    icon: porcupine
    colour: "#d9480f"
