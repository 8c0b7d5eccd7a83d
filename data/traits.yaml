# From level 2 an enemy may have one of these, and a warden has two. `traits: []` turns them off.
# They use the words of relics.yaml, and are also written from the hero's side: a strike is the hero's, and so is hp.

traits:
  - name: Armoured
    effects:
      - { when: strike, with: attack, effect: damagePercent, amount: -50 }
  - name: Warded
    effects:
      - { when: strike, with: spell, effect: damagePercent, amount: -40 }
  - name: Thorny
    effects:
      - { when: strike, with: attack, effect: hp, amount: -6 }
  - name: Mirrored
    effects:
      - { when: strike, with: spell, effect: hp, amount: -4 }
  - name: Regenerating
    effects:
      - { when: blow, effect: enemyHp, amount: 7 }
      - { when: strike, with: fireball, effect: damagePercent, amount: 30 }
  - name: Enraging
    effects:
      - { when: strike, with: spell, effect: fury, amount: 5 }
  - name: Wary
    effects:
      - { when: repeat, effect: damagePercent, amount: -35 }
  - name: Nimble
    effects:
      - { when: low, roll: 16, effect: damagePercent, amount: -100 }
  - name: Volatile
    effects:
      - { when: kill, with: attack, effect: hp, amount: -12 }
  - name: Stony
    effects:
      - { when: strike, effect: damage, amount: -5 }
      - { when: strike, with: thunderclap, effect: damagePercent, amount: 50 }
