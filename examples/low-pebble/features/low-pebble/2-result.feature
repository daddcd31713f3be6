Feature: The result
  Seven turns are in, and Eli's last round decides the game.

  Background:
    Given a new game
    And each row is played as "add"
      | player | round | first | second |
      | Dara   | 1     | 1     | 2      |
      | Eli    | 1     | 2     | 3      |
      | Dara   | 2     | 7     | 8      |
      | Eli    | 2     | 4     | 6      |
      | Dara   | 3     | 2     | 4      |
      | Eli    | 3     | 1     | 8      |
      | Dara   | 4     | 3     | 5      |

  @low-pebble.totals @engine
  Rule: A total is the sum of a player's scores
    It is shown after every turn.

    @id:full-sheet
    Scenario: Four rounds each
      When Eli enters 1 and 3 for round 4
      Then the game shows
        | total Dara | total Eli |
        | 32         | 28        |

  @low-pebble.completion @engine
  Rule: Nobody wins before the last turn
    An Undo takes the result back too.

    @id:after-undo
    Scenario: The last turn is taken back
      When Eli enters 1 and 3 for round 4
      And Undo is used
      Then the game shows
        | winners |
        | none    |

  @low-pebble.winner @engine
  Rule: The lowest total wins
    Either player can have it.

    @id:by-one-point
    Scenario Outline: Eli's last turn is 2 and <face>
      When Eli enters 2 and <face> for round 4
      Then the game shows
        | winners  |
        | <winner> |

      Examples:
        | face | winner |
        | 5    | Eli    |
        | 7    | Dara   |

  @low-pebble.joint-winners @engine
  Rule: A tie is shared
    There is no tie-break.

    @id:equal-totals
    Scenario: Both have 32
      When Eli enters 2 and 6 for round 4
      Then the game shows
        | winners      |
        | Dara and Eli |
