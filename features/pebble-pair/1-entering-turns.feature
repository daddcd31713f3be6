Feature: Entering turns
  Pebble Pair is a score sheet for Ari, Bea and Cleo, who each roll two dice in each of three
  rounds. That makes nine slots.

  @pebble-pair.start @engine
  Rule: A new sheet is empty
    No slot is filled, and there is no history.

    @id:nine-empty-slots
    Scenario: Nothing is recorded
      Given a new Pebble Pair sheet
      Then the sheet is empty
      And the sheet shows
        | complete | winners |
        | no       | none    |

    @id:after-another-game
    Scenario: Neither turns nor history are left over from an earlier game
      Given a new Pebble Pair sheet
      And Ari's round 1 is added as 3 and 4
      And Bea's round 1 is added as 1 and 2
      And a new Pebble Pair sheet
      Then the sheet is empty
      When Undo is used
      Then the sheet is empty

    @id:no-history
    Scenario: There is nothing to undo
      Given a new Pebble Pair sheet
      Then the sheet shows
        | can undo |
        | no       |

  @pebble-pair.slots @engine
  Rule: There are three players and three rounds
    Each of the nine slots takes a record of its own. No other player or round gets one.

    Our reading: A name in another letter case, and a correction of an empty slot, are never tried.

    @id:all-nine
    Scenario: Every slot keeps its own faces
      When a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 1, 2    | 1, 3    | 1, 4    |
        | Bea    | 2, 3    | 2, 4    | 2, 5    |
        | Cleo   | 3, 4    | 3, 5    | 3, 6    |
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 1, 2    | 1, 3    | 1, 4    |
        | Bea    | 2, 3    | 2, 4    | 2, 5    |
        | Cleo   | 3, 4    | 3, 5    | 3, 6    |

    @id:no-other-slot
    Scenario Outline: There is no round <round> for <player>
      Given a new Pebble Pair sheet
      When <player>'s round <round> is added as 3 and 4
      Then the sheet is unchanged

      Examples:
        | player | round |
        | Dan    | 1     |
        | Ari    | 0     |
        | Bea    | 4     |
        | Cleo   | -1    |

    @id:not-by-correction
    Scenario: A correction cannot make a fourth round either
      Given a new Pebble Pair sheet
      When Ari's round 4 is corrected to 3 and 4
      Then the sheet is unchanged

  @pebble-pair.any-order @engine
  Rule: Turns may be entered in any order
    No player or round has to wait for another.

    @id:backwards
    Scenario: The last turn is entered first
      Given a new Pebble Pair sheet
      When Cleo's round 3 is added as 5 and 6
      And Ari's round 2 is added as 3 and 4
      And Bea's round 3 is added as 2 and 1
      And Cleo's round 1 is added as 4 and 2
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | -       | 3, 4    | -       |
        | Bea    | -       | -       | 2, 1    |
        | Cleo   | 4, 2    | -       | 5, 6    |

  @pebble-pair.no-overwrite @engine
  Rule: Add never replaces a recorded turn
    A slot holds one record, and only a correction changes it.

    Our reading: A page may show an error, disable the choice, or offer to edit the turn.

    @id:filled-slot
    Scenario Outline: A second Add for <player>'s round <round> changes nothing
      Given a new sheet is filled with
        | player   | round <round> |
        | <player> | 3, 4          |
      When <player>'s round <round> is added as <first> and <second>
      Then the sheet is unchanged

      Examples:
        | player | round | first | second |
        | Ari    | 1     | 6     | 5      |
        | Bea    | 2     | 1     | 2      |
        | Cleo   | 3     | 3     | 4      |

    @id:history
    Scenario: The second Add leaves no Undo step
      Given Undo is known to take back an Add
      And Ari's round 1 is added as 3 and 4
      When Ari's round 1 is added as 6 and 5
      And Undo is used
      Then the sheet is empty

  @pebble-pair.face-accepted @engine
  Rule: A die takes one digit from 1 to 6
    Spaces around the digit are trimmed.

    Our reading: Tabs, newlines and other kinds of space around the digit are never tried.

    @id:in-add
    Scenario Outline: <first> and <second> are accepted
      Given a new Pebble Pair sheet
      When Ari's round 1 is added as <first> and <second>
      Then the sheet holds
        | player | round 1 |
        | Ari    | <faces> |

      Examples: Every digit on both dice
        | first | second | faces |
        | 1     | 6      | 1, 6  |
        | 2     | 5      | 2, 5  |
        | 3     | 4      | 3, 4  |
        | 4     | 3      | 4, 3  |
        | 5     | 2      | 5, 2  |
        | 6     | 1      | 6, 1  |

      Examples: With spaces
        | first   | second  | faces |
        | " 3"    | "5 "    | 3, 5  |
        | "2 "    | " 6"    | 2, 6  |
        | "  4  " | "  1  " | 4, 1  |

    @id:in-a-correction
    Scenario: Spaces are trimmed in a correction too
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      When Ari's round 1 is corrected to " 6 " and " 4 "
      Then the sheet holds
        | player | round 1 |
        | Ari    | 6, 4    |

  @pebble-pair.face-rejected @engine
  Rule: Any other text is rejected
    That holds on either die, in Add and in a correction. Nothing is rounded or clamped, and
    neither the sheet nor its history changes.

    Our reading: No message is required. An example is not tested where the browser's field alters
    the text as it is typed.

    @id:either-die
    Scenario Outline: <text> is not a face
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 5, 6    |
      When Bea's round 1 is added as <text> and 4
      Then the sheet is unchanged
      When Bea's round 1 is added as 4 and <text>
      Then the sheet is unchanged
      When Ari's round 1 is corrected to <text> and 4
      Then the sheet is unchanged
      When Ari's round 1 is corrected to 4 and <text>
      Then the sheet is unchanged

      Examples: Nothing
        | text |
        | ""   |
        | "  " |

      Examples: Out of range
        | text       |
        | "0"        |
        | "7"        |
        | "-1"       |
        | "12"       |
        | "NaN"      |
        | "Infinity" |

      Examples: A number, but not one plain digit
        | text  |
        | "1.0" |
        | "2.5" |
        | "1e0" |
        | "+3"  |
        | "03"  |
        | "0x3" |

      Examples: Other text, and digits that are not ASCII
        | text  |
        | "3 4" |
        | "3x"  |
        | "３"  |
        | "٣"   |

    @id:history-after-add
    Scenario: A rejected Add leaves no Undo step
      Given Undo is known to take back an Add
      And Ari's round 1 is added as 3 and 4
      When Bea's round 1 is added as 7 and 4
      And Undo is used
      Then the sheet is empty

    @id:history-after-correction
    Scenario: A rejected correction leaves no Undo step
      Given Undo is known to take back an Add
      And Ari's round 1 is added as 3 and 4
      When Ari's round 1 is corrected to 2 and 0
      And Undo is used
      Then the sheet is empty
