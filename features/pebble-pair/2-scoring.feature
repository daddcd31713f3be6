Feature: Scoring
  Every score is worked out from the recorded faces.

  @pebble-pair.score-sum @engine
  Rule: Two different faces score their sum
    There is no bonus, whichever face is higher.

    @id:unequal-faces
    Scenario Outline: <first> and <second> score <score> for <player>
      Given a new sheet is filled with
        | player   | round <round>     |
        | <player> | <first>, <second> |
      Then <player>'s round <round> scores <score>

      Examples:
        | player | round | first | second | score |
        | Ari    | 1     | 1     | 2      | 3     |
        | Ari    | 2     | 3     | 4      | 7     |
        | Bea    | 1     | 6     | 1      | 7     |
        | Bea    | 3     | 4     | 2      | 6     |
        | Cleo   | 2     | 3     | 5      | 8     |
        | Cleo   | 3     | 6     | 5      | 11    |

  @pebble-pair.score-bonus @engine
  Rule: Two equal faces score their sum plus 5
    Every double earns it, in every round.

    @id:doubles
    Scenario Outline: Double <face> scores <score> for <player>
      Given a new sheet is filled with
        | player   | round <round>  |
        | <player> | <face>, <face> |
      Then <player>'s round <round> scores <score>

      Examples:
        | player | round | face | score |
        | Ari    | 1     | 1    | 7     |
        | Ari    | 2     | 2    | 9     |
        | Bea    | 3     | 3    | 11    |
        | Bea    | 1     | 4    | 13    |
        | Cleo   | 2     | 5    | 15    |
        | Cleo   | 3     | 6    | 17    |

    @id:padded-double
    Scenario: A double is a double however it was spaced
      Given a new Pebble Pair sheet
      And Ari's round 1 is added as " 4" and "4 "
      And the sheet holds
        | player | round 1 |
        | Ari    | 4, 4    |
      Then Ari's round 1 scores 13

  @pebble-pair.totals @engine
  Rule: A player's turn scores add up to their total
    Bonuses are included.

    Our reading: Totals may be withheld until the game is complete. A player with no turn may show
    0, a blank or a dash.

    @id:complete-game
    Scenario: All three rounds count, for each player
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 1, 2    | 1, 3    | 2, 3    |
        | Bea    | 2, 4    | 3, 4    | 6, 2    |
        | Cleo   | 4, 5    | 6, 4    | 5, 6    |
      And Bea's round 1 scores 6
      Then the sheet shows
        | total Ari | total Bea | total Cleo |
        | 12        | 21        | 30         |

    @id:with-bonuses
    Scenario: Every bonus counts
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 1, 1    | 2, 2    | 3, 3    |
        | Bea    | 4, 4    | 4, 4    | 1, 2    |
        | Cleo   | 1, 2    | 1, 2    | 5, 5    |
      And Ari's round 1 scores 7
      And Bea's round 3 scores 3
      And Cleo's round 3 scores 15
      Then the sheet shows
        | total Ari | total Bea | total Cleo |
        | 27        | 29        | 21         |

    @id:extremes
    Scenario: The highest total and the lowest
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 6, 6    | 6, 6    | 6, 6    |
        | Bea    | 1, 2    | 2, 1    | 1, 2    |
        | Cleo   | 6, 6    | 5, 5    | 6, 5    |
      And Ari's round 3 scores 17
      And Cleo's round 2 scores 15
      Then the sheet shows
        | total Ari | total Bea | total Cleo |
        | 51        | 9         | 43         |

    @id:partial
    Scenario: A partial total is right, or withheld
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 1, 2    | -       | 4, 5    |
        | Bea    | -       | 6, 2    | -       |
      And Bea's round 2 scores 8
      Then the sheet shows
        | total Ari  | total Bea | total Cleo |
        | 12 or none | 8 or none | 0 or none  |

  @pebble-pair.missing-not-zero @engine
  Rule: An unrecorded turn is missing, and not a score of 0
    No pair of faces scores 0.

    @id:empty-sheet
    Scenario: A new sheet shows no zero scores
      Given a new Pebble Pair sheet
      Then no unrecorded turn is shown as scoring 0

    @id:gaps
    Scenario: The rounds that a player skips stay missing
      Given a new Pebble Pair sheet
      When Bea's round 3 is added as 3 and 4
      Then no unrecorded turn is shown as scoring 0
      And the sheet shows
        | complete |
        | no       |

    @id:after-undo
    Scenario: A turn that is taken back is missing again
      Given a new Pebble Pair sheet
      When Ari's round 1 is added as 3 and 4
      And Undo is used
      Then no unrecorded turn is shown as scoring 0

  @pebble-pair.bounds @engine
  Rule: A turn scores from 3 to 17, and a player from 9 to 51
    Both ends can be reached, so neither may be cut off.

    @id:both-ends
    Scenario: Ari rolls 1 and 2 in every round, and Bea double 6
      Given a new sheet is filled from the expected record "bounds"
      Then Ari's round 1 scores 3
      And Bea's round 1 scores 17
      And the sheet shows
        | total Ari | total Bea |
        | 9         | 51        |
