Feature: Entering turns

  Background:
    Given a new game

  @low-pebble.start @engine
  Rule: The sheet starts empty
    No turn is recorded, and nobody has won.

    @id:new-game
    Scenario: A new sheet
      Then the game shows
        | score Dara 1 | score Eli 4 | total Dara | total Eli | winners |
        | none         | none        | 0          | 0         | none    |

  @low-pebble.score-sum @engine
  Rule: Unequal faces score their sum
    Turns may be entered in any order.

    @id:highest-faces
    Scenario: A 7 and an 8, in the last round first
      When Eli enters 7 and 8 for round 4
      Then the game shows
        | score Eli 4 | score Eli 1 |
        | 15          | none        |

  @low-pebble.score-bonus @engine
  Rule: A pair scores 5 more
    In this game that is a penalty.

    @id:pairs
    Scenario Outline: A pair of <face>s
      When Dara enters <face> and <face> for round 2
      Then the game shows
        | score Dara 2 |
        | <score>      |

      Examples:
        | face | score |
        | 1    | 7     |
        | 8    | 21    |

  @low-pebble.face-rejected @engine
  Rule: A face is one digit from 1 to 8
    Anything else is rejected, with no rounding or clamping.

    @id:first-die
    Scenario Outline: The text <text>
      When Dara enters <text> and 4 for round 1
      Then nothing has changed

      Examples:
        | text  |
        | "0"   |
        | "9"   |
        | "2.5" |
        | ""    |

  @low-pebble.no-overwrite @engine
  Rule: A turn is entered once
    A second entry for the same player and round changes nothing.

    @id:same-turn
    Scenario: Other faces for a recorded turn
      Given Dara enters 1 and 2 for round 1
      When Dara enters 5 and 6 for round 1
      Then nothing has changed

  @low-pebble.undo @engine
  Rule: Undo takes back the last turn
    Earlier turns stay.

    @id:of-two
    Scenario: The second of two turns
      Given Dara enters 1 and 2 for round 1
      And Eli enters 3 and 5 for round 1
      When Undo is used
      Then the game shows
        | score Dara 1 | score Eli 1 |
        | 3            | none        |

  @low-pebble.undo-empty @engine
  Rule: On an empty sheet, Undo does nothing
    It may be disabled.

    @id:new-game
    Scenario: Undo in a new game
      When Undo is used
      Then nothing has changed
