# A few sorties fell the first boss, and twenty reach the week's limit on eggs.
week:
  firstHp: 120
