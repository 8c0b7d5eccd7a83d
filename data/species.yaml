# The creatures that hatch from eggs. The wild ladder meets all but the rare ones in this order,
# then starts over. These are the stats at level 1; `crittercrawl simulate` shows how a change plays out.
#
#   attack, defence  A hit deals attack minus defence, at least 1. Defence may be negative.
#   expValue         The experience that beating it gives.
#   starter          true lets new players begin with it. Optional.
#   rarity           common, uncommon or rare: how often it hatches. Optional.
#   signature        Its own move, once a duel or sortie. It never misses, and ignores defence. Optional.
#     power          At level 1.
#     growth         The percentage of the HP gained since level 1 that is added to the power.
#     kind           blow      deals its power
#                    finisher  the same, doubled if the target has half its HP or less
#                    fury      the same, tripled if the user has a third of its HP or less
#                    payback   deals its power, plus what the rival's last move dealt
#                    drain     deals its power, and heals as much
#                    shell     heals its power, and undoes one screech
#                    riposte   deals its power, and again if the rival's next move is a blow
#   knack            What it lends the hero in the maze: a name from knacks.yaml. Optional.
#   icon             A name from https://game-icons.net, such as sea-turtle. Optional.
#   colour           Its portrait's colour, in quotes, such as "#40c057". Optional.

species:
  - name: Eckanz
    description: All neck and no plan. Everyone's first win.
    hp: 40
    attack: 5
    defence: 3
    expValue: 70
    signature: { name: Neck Bonk, kind: blow, power: 8, growth: 10 }
    knack: Scout
    icon: snake
    colour: "#9c6ade"

  - name: Boarbarian
    description: Has one idea, and it is forwards. Has never ducked.
    hp: 45
    attack: 21
    defence: -4
    expValue: 180
    signature: { name: Last Charge, kind: fury, power: 5, growth: 21 }
    knack: Scrapper
    icon: boar
    colour: "#a9714b"

  - name: Peekashoe
    description: Small, quick, and fond of biting ankles.
    hp: 40
    attack: 13
    defence: 3
    expValue: 160
    starter: true
    signature: { name: Ankle Biter, kind: finisher, power: 17, growth: 14 }
    knack: Pouncer
    icon: rat
    colour: "#fcc419"

  - name: Pinchley
    description: Walks sideways into every fight, and pinches first.
    hp: 33
    attack: 12
    defence: 6
    expValue: 150
    signature: { name: Pinch Back, kind: riposte, power: 17, growth: 25 }
    knack: Pouncer
    icon: sad-crab
    colour: "#fa5252"

  - name: Squaretell
    description: Hides in its shell, shouting, until you give up.
    hp: 40
    attack: 8
    defence: 8
    expValue: 160
    starter: true
    signature: { name: Shell Up, kind: shell, power: 15, growth: 42 }
    knack: Bodyguard
    icon: tortoise
    colour: "#339af0"

  - name: Escargo
    description: Will get there. Brings the house.
    hp: 36
    attack: 7
    defence: 11
    expValue: 140
    signature: { name: House Drop, kind: blow, power: 21, growth: 39 }
    knack: Bodyguard
    icon: snail
    colour: "#20c997"

  - name: Hootenanny
    description: Can't fight. Can scream until your armour falls off.
    hp: 49
    attack: 7
    defence: 7
    expValue: 150
    signature: { name: Hoot Back, kind: payback, power: 3, growth: 45 }
    knack: Sparky
    icon: barn-owl
    colour: "#748ffc"

  - name: Slacking
    description: Wins most arguments by sleeping through them.
    hp: 50
    attack: 6
    defence: 8
    expValue: 210
    rarity: uncommon
    signature: { name: Rude Awakening, kind: fury, power: 8, growth: 19 }
    knack: Napper
    icon: sloth
    colour: "#b08968"

  - name: Bowlbasore
    description: A sturdy frog who takes a hit and asks for seconds.
    hp: 50
    attack: 12
    defence: 3
    expValue: 160
    starter: true
    signature: { name: Second Helping, kind: drain, power: 7, growth: 31 }
    knack: Forager
    icon: frog
    colour: "#40c057"

  - name: Snoozle
    description: Soft as a pudding, and there is an awful lot of pudding.
    hp: 74
    attack: 12
    defence: -3
    expValue: 170
    rarity: uncommon
    signature: { name: Power Nap, kind: shell, power: 10, growth: 72 }
    knack: Napper
    icon: axolotl
    colour: "#f783ac"

  - name: Tore-Chick
    description: Two ounces of fluff and a terrible temper.
    hp: 35
    attack: 18
    defence: 3
    expValue: 210
    rarity: uncommon
    signature: { name: Tantrum, kind: fury, power: 4, growth: 27 }
    knack: Kindler
    icon: chicken
    colour: "#ff922b"

  - name: Prickleby
    description: Tiny, and sharp on every side. Wants a hug. Has never had one.
    hp: 23
    attack: 16
    defence: 9
    expValue: 210
    rarity: uncommon
    signature: { name: Free Hug, kind: riposte, power: 19, growth: 1 }
    knack: Loyal
    icon: porcupine
    colour: "#d9480f"

  - name: Flitterbite
    description: Only wants a little sip. You will hardly miss it.
    hp: 42
    attack: 14
    defence: 2
    expValue: 200
    signature: { name: Little Sip, kind: drain, power: 10, growth: 26 }
    knack: Snacker
    icon: bat
    colour: "#7950f2"

  - name: Ramsack
    description: Remembers every slight, and keeps its horns polished.
    hp: 42
    attack: 13
    defence: 2
    expValue: 210
    signature: { name: Butt Back, kind: payback, power: 5, growth: 38 }
    knack: Scrapper
    icon: ram-profile
    colour: "#868e96"

  - name: Foxtrick
    description: Lets you think that you are winning.
    hp: 40
    attack: 15
    defence: 3
    expValue: 240
    rarity: uncommon
    signature: { name: Outfox, kind: finisher, power: 8, growth: 20 }
    knack: Scout
    icon: fox
    colour: "#f76707"

  - name: Gnawbert
    description: Builds a dam by day, and a case against you by night.
    hp: 48
    attack: 11
    defence: 5
    expValue: 240
    rarity: uncommon
    signature: { name: Tail Slap, kind: riposte, power: 8, growth: 33 }
    knack: Nurse
    icon: beaver
    colour: "#8d5524"

  - name: Honkzilla
    description: Peace was offered once. It ate the offer.
    hp: 44
    attack: 11
    defence: 2
    expValue: 240
    rarity: uncommon
    signature: { name: Honk of Doom, kind: payback, power: 9, growth: 40 }
    knack: Sparky
    icon: goose
    colour: "#15aabf"

  - name: Dungbell
    description: Lifts a thousand times its weight. Don't ask of what.
    hp: 38
    attack: 10
    defence: 9
    expValue: 240
    rarity: uncommon
    signature: { name: Boulder Roll, kind: blow, power: 17, growth: 34 }
    knack: Forager
    icon: scarab-beetle
    colour: "#5c940d"

  - name: Griffle
    description: Half eagle, half lion, and wholly pleased about it.
    hp: 38
    attack: 16
    defence: 3
    expValue: 280
    rarity: rare
    signature: { name: Death Dive, kind: finisher, power: 8, growth: 20 }
    knack: Loyal
    icon: griffin-symbol
    colour: "#f59f00"

  - name: Krackpot
    description: Has ten arms, and a trick up every sleeve.
    hp: 52
    attack: 11
    defence: 3
    expValue: 280
    rarity: rare
    signature: { name: Tentacle Trap, kind: riposte, power: 9, growth: 40 }
    knack: Hummer
    icon: giant-squid
    colour: "#1864ab"

  - name: Cindersnoot
    description: A small ember, until somebody pokes it.
    hp: 42
    attack: 14
    defence: 2
    expValue: 280
    rarity: rare
    signature: { name: Flare Up, kind: fury, power: 8, growth: 20 }
    knack: Kindler
    icon: salamander
    colour: "#e03131"

  - name: Unicorny
    description: Heals all wounds, except those from its jokes.
    hp: 40
    attack: 12
    defence: 5
    expValue: 280
    rarity: rare
    signature: { name: Rainbow Mane, kind: shell, power: 15, growth: 35 }
    knack: Nurse
    icon: unicorn
    colour: "#da77f2"

  - name: Snapdragoon
    description: Hoards gold, gems and grudges.
    hp: 38
    attack: 13
    defence: 5
    expValue: 280
    rarity: rare
    signature: { name: Backdraft, kind: payback, power: 5, growth: 31 }
    knack: Hummer
    icon: dragon-head
    colour: "#087f5b"

  - name: Boohoo
    description: Died of embarrassment, and is still not over it.
    hp: 36
    attack: 12
    defence: 7
    expValue: 280
    rarity: rare
    signature: { name: Soul Sip, kind: drain, power: 10, growth: 19 }
    knack: Snacker
    icon: ghost
    colour: "#91a7ff"
