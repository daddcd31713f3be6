Feature: Starting and resetting
  Bank it is a short game of Pig for two players, A and B. Each has a bank of points that are
  safe. The player whose turn it is also has a subtotal, which is still at risk.

  @bank-it.start @engine
  Rule: A new game is blank
    A moves first. Nobody has points, nothing has been rolled and nothing has been recorded.

    Our reading: A blank die may be empty, a dash, a question mark or words. An empty ledger may
    show a placeholder.

    @id:scores
    Scenario: Nobody has scored, and A is to move
      Given a new game of Bank it
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 0        | 0      | 0      | A      | none   |
      And the game matches the expected record "start"

    @id:after-another-game
    Scenario: Nothing is left over from an earlier game
      Given the position
        | bank A | bank B | active | subtotal |
        | 5      | 4      | B      | 3        |
      And a new game of Bank it
      Then the game matches the expected record "start"

    @id:die
    Scenario: The die starts blank
      Given a new game of Bank it
      Then the game shows
        | face |
        | none |

    @id:cursor @queue
    Scenario: No queue entry has been used yet
      Given a new game of Bank it
      Then the game shows
        | cursor |
        | 0      |

    @id:ledger
    Scenario: The ledger starts empty
      Given a new game of Bank it
      Then the game shows
        | ledger rows |
        | 0           |

  @bank-it.reset @engine
  Rule: Reset goes back to the start
    At any point, Reset gives a blank game that can be played again.

    Our reading: After a custom queue, Reset may keep that queue or return to the default one, from
    the first entry either way. It may ask first.

    @id:mid-turn
    Scenario Outline: Reset during <active>'s turn, with banks of <bank A> and <bank B>
      Given the position
        | bank A   | bank B   | active   | subtotal   |
        | <bank A> | <bank B> | <active> | <subtotal> |
      When the game is reset
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 0        | 0      | 0      | A      | none   |

      Examples:
        | bank A | bank B | active | subtotal |
        | 0      | 0      | A      | 4        |
        | 5      | 6      | A      | 3        |
        | 6      | 5      | B      | 2        |

    @id:after-a-win @target-20
    Scenario: Reset after a win, play again, and reset again
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And the game shows
        | subtotal | bank A | bank B |
        | 0        | 9      | 0      |
      And B rolls
      And A rolls 2 times
      And A holds
      And the game shows
        | winner |
        | A      |
      When the game is reset
      Then the game matches the expected record "start"
      When A rolls 2 times
      And A holds
      Then the game shows
        | subtotal | bank A | bank B | winner |
        | 0        | 9      | 0      | none   |
      When the game is reset
      Then the game matches the expected record "start"

    @id:second-win @target-20
    Scenario: A game that follows a Reset can be won too
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And A holds
      And the game shows
        | winner |
        | A      |
      When the game is reset
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And A holds
      Then the game shows
        | winner |
        | A      |

    @id:after-the-queue-ran-out @queue
    Scenario: Roll works again after the queue had run out
      Given a new game of Bank it
      And Roll is tried
      And the game shows
        | subtotal |
        | 4        |
      And Roll is tried 7 times
      When the game is reset
      And Roll is tried
      Then the game shows
        | subtotal |
        | 4        |

    @id:queue-rewound @queue
    Scenario: The queue starts again from its first entry
      Given a new game of Bank it
      And A rolls
      And the game shows
        | subtotal |
        | 4        |
      When the game is reset
      And A rolls
      Then the game shows
        | subtotal |
        | 4        |

    @id:custom-queue-rewound @queue
    Scenario: After a custom queue, either queue starts from its first entry
      Given the roll queue 3, 6, 2
      And A rolls 3 times
      And the game shows
        | subtotal |
        | 11       |
      When the game is reset
      And A rolls
      Then the game shows
        | subtotal |
        | 3 or 4   |

    @id:clears
    Scenario Outline: Reset clears the <readout>
      Given a new game of Bank it
      And A rolls 2 times
      When the game is reset
      Then the game shows
        | <readout> |
        | <value>   |

      Examples:
        | readout     | value |
        | face        | none  |
        | cursor      | 0     |
        | ledger rows | 0     |
