Feature: Winning
  The first player to have 20 points in the bank wins, and the game stops there.

  @bank-it.target @engine
  Rule: A bank of 20 or more wins
    The winner is the player who held. A bank of 19 is not enough, and the two banks are never
    counted together.

    @id:winning-hold
    Scenario Outline: <active> holds <subtotal> with banks of <bank A> and <bank B>: winner <winner>
      Given the position
        | bank A   | bank B   | active   | subtotal   |
        | <bank A> | <bank B> | <active> | <subtotal> |
      And <active> holds
      And the game shows
        | bank <active> |
        | <banked>      |
      Then the game shows
        | winner   |
        | <winner> |

      Examples: Short of 20
        | bank A | bank B | active | subtotal | banked | winner |
        | 0      | 0      | A      | 19       | 19     | none   |
        | 0      | 0      | B      | 19       | 19     | none   |
        | 12     | 6      | A      | 6        | 18     | none   |

      Examples: Exactly 20
        | bank A | bank B | active | subtotal | banked | winner |
        | 0      | 0      | A      | 20       | 20     | A      |
        | 0      | 0      | B      | 20       | 20     | B      |
        | 18     | 18     | A      | 2        | 20     | A      |
        | 18     | 16     | B      | 4        | 20     | B      |

      Examples: Past 20
        | bank A | bank B | active | subtotal | banked | winner |
        | 19     | 0      | A      | 2        | 21     | A      |
        | 0      | 12     | B      | 18       | 30     | B      |

    @id:default-queue
    Scenario: A wins over two turns on the default queue
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And the game shows
        | subtotal | bank A | winner |
        | 12       | 9      | none   |
      And A holds
      And the game shows
        | bank A   |
        | 21 or 20 |
      Then the game shows
        | winner |
        | A      |

    @id:stated
    Scenario: The game states its target
      Given a new game of Bank it
      Then the game shows
        | target |
        | 20     |
      And the game matches the expected record "target"

  @bank-it.provisional @engine
  Rule: Only banked points win
    Until a Hold, the next 1 would wipe the subtotal out, so no roll ends the game.

    @id:subtotal-of-20 @target-20
    Scenario: A subtotal of 20 is not a win
      Given the roll queue 6, 6, 6, 2
      And A rolls 3 times
      And the game shows
        | subtotal | bank A | active |
        | 18       | 0      | A      |
      When A rolls
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 20       | 0      | 0      | A      | none   |

    @id:default-queue @target-20
    Scenario: B's 20 on the default queue is not a win yet
      Given a new game of Bank it
      And A rolls 3 times
      And B rolls 3 times
      And the game shows
        | subtotal | bank A | bank B | active |
        | 18       | 0      | 0      | B      |
      When B rolls
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 20       | 0      | 0      | B      | none   |

    @id:bank-plus-subtotal @target-20
    Scenario Outline: <active> rolls on to <after> with banks of <bank A> and <bank B>
      Given the position
        | bank A   | bank B   | active   | subtotal | next faces |
        | <bank A> | <bank B> | <active> | <before> | <face>     |
      When <active> rolls
      Then the game shows
        | subtotal | bank A   | bank B   | active   | winner |
        | <after>  | <bank A> | <bank B> | <active> | none   |

      Examples:
        | bank A | bank B | active | before | face | after |
        | 12     | 0      | A      | 6      | 2    | 8     |
        | 18     | 0      | A      | 0      | 6    | 6     |
        | 0      | 12     | B      | 6      | 5    | 11    |
        | 0      | 0      | A      | 18     | 6    | 24    |
        | 0      | 0      | B      | 24     | 6    | 30    |

    @id:lost-to-a-1 @target-20
    Scenario: A subtotal of 20 can still be lost
      Given the roll queue 6, 6, 6, 2, 1, 3
      And A rolls 4 times
      And the game shows
        | subtotal | bank A |
        | 20       | 0      |
      When A rolls
      Then the game shows
        | subtotal | bank A | bank B | winner |
        | 0        | 0      | 0      | none   |

  @bank-it.win-keeps-turn @engine
  Rule: A winning Hold does not pass the turn
    The game stops where it is, and the loser does not become active.

    Our reading: Afterwards the active player may be the winner, or nobody.

    @id:loser-is-not-active @target-20
    Scenario Outline: <winner> wins with a bank of <subtotal>
      Given the position
        | active   | subtotal   |
        | <winner> | <subtotal> |
      And <winner> holds
      And the game shows
        | winner   |
        | <winner> |
      Then the game shows
        | active           |
        | <winner> or none |

      Examples:
        | winner | subtotal |
        | A      | 20       |
        | B      | 24       |

    @id:default-queue @target-20
    Scenario: B wins on the default queue
      Given a new game of Bank it
      And A rolls 3 times
      And B rolls 4 times
      And B holds
      And the game shows
        | winner |
        | B      |
      Then the game shows
        | active    |
        | B or none |

  @bank-it.game-over @engine
  Rule: After a win, Roll and Hold change nothing
    Queue entries that are left stay unused.

    Our reading: Roll and Hold may be refused or ignored.

    @id:after-a-win @target-20
    Scenario Outline: <action> after <winner> has won, with a <face> next in the queue
      Given the position
        | active   | subtotal | next faces |
        | <winner> | 20       | <face>     |
      And <winner> holds
      And the game shows
        | winner   |
        | <winner> |
      When <action> is tried
      Then the game is unchanged

      Examples:
        | winner | action | face |
        | A      | Roll   | 1    |
        | A      | Hold   | 5    |
        | B      | Roll   | 5    |
        | B      | Hold   | 5    |

    @id:default-queue @target-20
    Scenario: A wins with entries left in the default queue
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And A holds
      And the game shows
        | winner |
        | A      |
      When Roll is tried
      Then the game is unchanged
      When Hold is tried
      Then the game is unchanged
