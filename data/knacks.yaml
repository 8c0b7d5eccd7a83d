# The active creature lends the hero its species' knack in the maze. They use the words of relics.yaml.
# A species names its own in species.yaml; one that doesn't gets one that follows from its name.
# `knacks: []` turns them off.

knacks:
  - name: Forager
    effects:
      - { when: potion, effect: hp, amount: 6 }
  - name: Nurse
    effects:
      - { when: heal, effect: hp, amount: 12 }
  - name: Napper
    effects:
      - { when: level, effect: hp, amount: 12 }
  - name: Scout
    effects:
      - { when: sniff, effect: compass }
  - name: Pouncer
    effects:
      - { when: first, effect: damage, amount: 3 }
  - name: Scrapper
    effects:
      - { when: strike, with: attack, effect: damage, amount: 2 }
  - name: Sparky
    effects:
      - { when: strike, with: thunderclap, effect: damage, amount: 2 }
  - name: Kindler
    effects:
      - { when: strike, with: fireball, effect: burn, amount: 2 }
  - name: Hummer
    effects:
      - { when: repeat, with: magicMissile, effect: damage, amount: 4 }
  - name: Bodyguard
    effects:
      - { when: first, effect: guard, amount: 15 }
  - name: Snacker
    effects:
      - { when: kill, effect: hp, amount: 2 }
  - name: Loyal
    effects:
      - { when: wounded, effect: damage, amount: 4 }
