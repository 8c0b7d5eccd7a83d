# With the small maps beside it, random play gets through a whole run, its warden and its relics.
quest:
  levels: 2
  wardenEvery: 2
  traitPercent: 100
daily:
  finishSteps: 1
  eggEveryDays: 1
