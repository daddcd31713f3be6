page: named.html
dice: math-random
winning_score: 30
setup:
  - {fill: First player, with: Kit}
  - {fill: "#second", with: Lou}
  - click: Begin
after_turn:
  - click: Hand over
