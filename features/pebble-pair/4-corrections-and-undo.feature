Feature: Corrections, Undo and reset
  Every committed change is one step of history, and nothing else is.

  @pebble-pair.correction @engine
  Rule: A correction replaces one turn's faces
    Every other turn stays as it is.

    @id:one-turn-only
    Scenario: Only the corrected turn changes
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 3, 4    | 3, 4    | -       |
        | Bea    | 3, 4    | 3, 4    | -       |
        | Cleo   | -       | -       | 3, 4    |
      When Bea's round 2 is corrected to 6 and 2
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 3, 4    | 3, 4    | -       |
        | Bea    | 3, 4    | 6, 2    | -       |
        | Cleo   | -       | -       | 3, 4    |
      When Ari's round 1 is corrected to 2 and 2
      And Cleo's round 3 is corrected to 5 and 1
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 2    | 3, 4    | -       |
        | Bea    | 3, 4    | 6, 2    | -       |
        | Cleo   | -       | -       | 5, 1    |

    @id:finished-game
    Scenario: A finished game can still be corrected
      Given a new sheet is filled from the expected record "nine turns"
      When Cleo's round 1 is corrected to 2 and 4
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 2    | 3, 4    | 6, 6    |
        | Bea    | 6, 1    | 5, 5    | 4, 3    |
        | Cleo   | 2, 4    | 1, 2    | 5, 6    |

    @id:either-die
    Scenario Outline: 3 and 4 become <first> and <second>
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      When Ari's round 1 is corrected to <first> and <second>
      Then the sheet holds
        | player | round 1           |
        | Ari    | <first>, <second> |

      Examples:
        | first | second |
        | 5     | 4      |
        | 3     | 6      |

  @pebble-pair.same-faces @engine
  Rule: Saving the same faces is not a change
    It adds no Undo step. Different faces are a change, even when they score the same.

    Our reading: Swapping the two faces may count as a change with a step, or as no change at all.

    Background:
      Given Undo is known to take back an Add
      And Ari's round 1 is added as 4 and 3

    @id:no-step
    Scenario Outline: After saving <first> and <second> again, Undo takes back the Add
      When Ari's round 1 is corrected to <first> and <second>
      And Undo is used
      Then the sheet is empty

      Examples:
        | first | second |
        | 4     | 3      |
        | " 4"  | "3 "   |

    @id:equal-score
    Scenario Outline: <first> and <second> also score 7, and are a change
      When Ari's round 1 is corrected to <first> and <second>
      And Undo is used
      Then the sheet holds
        | player | round 1 |
        | Ari    | 4, 3    |

      Examples:
        | first | second |
        | 6     | 1      |
        | 1     | 1      |

    @id:swapped @standard
    Scenario: Swapping the faces either counts as a step or does nothing
      Given a referee is watching
      And a new Pebble Pair sheet
      When Ari's round 1 is added as 4 and 3
      And Ari's round 1 is corrected to 3 and 4
      And Undo is used
      Then the referee finds no fault

  @pebble-pair.undo @engine
  Rule: Undo takes back the last Add or correction
    The sheet is then as it was before that change.

    Our reading: Going further back is optional, but may only go one step at a time.

    @id:an-add
    Scenario: The turn entered last is the one taken back
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Cleo   | -       | 5, 6    |
        | Ari    | 3, 4    | -       |
      When Undo is used
      Then the sheet holds
        | player | round 2 |
        | Cleo   | 5, 6    |

    @id:the-only-turn
    Scenario: The very first Add can be taken back
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      When Undo is used
      Then the sheet is empty

    @id:the-ninth-turn
    Scenario: The turn that finished the game can be taken back
      Given a new sheet is filled from the expected record "nine turns"
      When Undo is used
      Then the sheet shows
        | turns |
        | 8     |

    @id:a-correction
    Scenario: Undoing a correction restores the earlier faces
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | 1, 2    |
      And Ari's round 1 is corrected to 6 and 5
      And the sheet holds
        | player | round 1 | round 2 |
        | Ari    | 6, 5    | 1, 2    |
      When Undo is used
      Then the sheet holds
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | 1, 2    |

    @id:after-an-undo
    Scenario: A change made after an Undo can be undone in its turn
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | 1, 2    |
      When Undo is used
      And Bea's round 1 is added as 5 and 6
      And Undo is used
      Then the sheet holds
        | player | round 1 |
        | Ari    | 3, 4    |

    @id:second-step
    Scenario: A second Undo goes back one more step, or does nothing
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 3, 4    | 1, 2    | 5, 6    |
      When Undo is used
      And Undo is used
      Then the sheet holds
        | player | round 1 | round 2   |
        | Ari    | 3, 4    | 1, 2 or - |

    @id:on-offer
    Scenario: Undo is on offer after a change
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then the sheet shows
        | can undo |
        | yes      |

  @pebble-pair.undo-empty @engine
  Rule: With no history, Undo is disabled
    Using it anyway changes nothing.

    @id:changes-nothing
    Scenario: Undo on a new sheet does no harm
      Given a new Pebble Pair sheet
      When Undo is used
      Then the sheet is unchanged
      When Ari's round 1 is added as 3 and 4
      Then the sheet shows
        | turns |
        | 1     |

    @id:disabled-at-the-start
    Scenario: Undo starts out disabled
      Given a new Pebble Pair sheet
      Then the sheet shows
        | can undo |
        | no       |

    @id:disabled-again
    Scenario: Undo is disabled again once the history is used up
      Given Undo is known to take back an Add
      Then the sheet shows
        | can undo |
        | no       |

  @pebble-pair.no-redo @engine
  Rule: There is no Redo
    What Undo took back stays taken back.

    Our reading: The word may appear in prose.

    @id:after-an-add
    Scenario: A second Undo does not bring the turn back
      Given Undo is known to take back an Add
      Then no Redo is offered
      When Undo is used
      Then the sheet is empty

    @id:after-a-correction
    Scenario: A second Undo does not repeat the correction
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      And Ari's round 1 is corrected to 6 and 5
      And Undo is used
      And the sheet holds
        | player | round 1 |
        | Ari    | 3, 4    |
      When Undo is used
      Then the sheet holds
        | player | round 1   |
        | Ari    | 3, 4 or - |

  @pebble-pair.reset @engine
  Rule: A confirmed reset empties every slot
    The sheet can then be filled again.

    @id:full-sheet
    Scenario: A finished game is cleared
      Given a new sheet is filled from the expected record "nine turns"
      When the game is reset
      Then the sheet is empty

    @id:one-turn
    Scenario: A single turn is cleared, and its slot is free again
      Given a new sheet is filled with
        | player | round 2 |
        | Bea    | 3, 4    |
      When the game is reset
      Then the sheet is empty
      When Bea's round 2 is added as 5 and 1
      Then the sheet holds
        | player | round 2 |
        | Bea    | 5, 1    |

    @id:on-offer
    Scenario: Reset is on offer once a turn is recorded
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then the sheet shows
        | can reset |
        | yes       |

  @pebble-pair.reset-undo @engine
  Rule: A reset is taken back whole by one Undo
    A reset is a single step, however many turns it removes.

    @id:several-turns
    Scenario: Three turns come back together
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 3, 4    | -       | -       |
        | Bea    | -       | 2, 2    | -       |
        | Cleo   | -       | -       | 6, 1    |
      And the game is reset
      And the sheet is empty
      When Undo is used
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 3, 4    | -       | -       |
        | Bea    | -       | 2, 2    | -       |
        | Cleo   | -       | -       | 6, 1    |

  @pebble-pair.reset-empty @engine
  Rule: With no recorded turn, reset is disabled
    Using it anyway adds no Undo step.

    Our reading: A page may offer reset while only a draft is typed.

    @id:disabled-at-the-start
    Scenario: Reset starts out disabled
      Given a new Pebble Pair sheet
      Then the sheet shows
        | can reset |
        | no        |

    @id:disabled-with-history
    Scenario: Reset is disabled on a cleared sheet, though there is history
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      And the game is reset
      And the sheet is empty
      Then the sheet shows
        | can reset |
        | no        |

    @id:no-step
    Scenario: A second reset is not a second step
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      And the game is reset
      And Undo is used
      And the sheet shows
        | turns |
        | 1     |
      And the game is reset
      And the sheet is empty
      When the game is reset
      And Undo is used
      Then the sheet holds
        | player | round 1 |
        | Ari    | 3, 4    |
