Feature: Holding
  Hold is the only way for points to reach a bank.

  @bank-it.hold-banks @engine
  Rule: Hold moves the whole subtotal into the player's own bank
    It adds to what is there, is never capped at the target, and leaves a subtotal of 0.

    @id:adds-to-the-bank
    Scenario Outline: <active> holds <subtotal> with banks of <bank A> and <bank B>
      Given the position
        | bank A   | bank B   | active   | subtotal   |
        | <bank A> | <bank B> | <active> | <subtotal> |
      When <active> holds
      Then the game shows
        | subtotal | bank A    | bank B    |
        | 0        | <A after> | <B after> |

      Examples: In play
        | bank A | bank B | active | subtotal | A after | B after |
        | 0      | 0      | A      | 4        | 4       | 0       |
        | 0      | 0      | A      | 2        | 2       | 0       |
        | 0      | 0      | B      | 11       | 0       | 11      |
        | 5      | 6      | A      | 4        | 9       | 6       |
        | 5      | 6      | B      | 2        | 5       | 8       |

      Examples: Reaching or passing the target
        | bank A | bank B | active | subtotal | A after | B after |
        | 0      | 0      | A      | 20       | 20      | 0       |
        | 18     | 4      | A      | 6        | 24      | 4       |
        | 4      | 12     | B      | 11       | 4       | 23      |

    @id:default-queue
    Scenario: Two Holds by one player add up on the default queue
      Given a new game of Bank it
      And A rolls
      And A holds
      And B holds
      And A rolls
      And the game shows
        | subtotal | bank A |
        | 5        | 4      |
      When A holds
      Then the game shows
        | subtotal | bank A | bank B |
        | 0        | 9      | 0      |

  @bank-it.hold-passes @engine
  Rule: Short of a win, Hold hands the turn over
    The other player is next, whoever is ahead.

    @id:other-player-is-next
    Scenario Outline: <active> holds <subtotal> with banks of <bank A> and <bank B>, and <next> is next
      Given the position
        | bank A   | bank B   | active   | subtotal   |
        | <bank A> | <bank B> | <active> | <subtotal> |
      When <active> holds
      Then the game shows
        | active |
        | <next> |

      Examples:
        | bank A | bank B | active | subtotal | next |
        | 0      | 0      | A      | 4        | B    |
        | 0      | 0      | B      | 6        | A    |
        | 4      | 11     | A      | 2        | B    |
        | 4      | 5      | B      | 8        | A    |

  @bank-it.hold-zero @engine
  Rule: Hold is allowed with nothing to bank
    It changes no score, and still ends the turn.

    Our reading: It may or may not leave a ledger row.

    @id:on-the-first-turn
    Scenario: A holds before anyone has rolled
      Given a new game of Bank it
      When A holds
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 0        | 0      | 0      | B      | none   |

    @id:on-a-later-turn
    Scenario Outline: <active> holds nothing with banks of <bank A> and <bank B>
      Given the position
        | bank A   | bank B   | active   |
        | <bank A> | <bank B> | <active> |
      When <active> holds
      Then the game shows
        | subtotal | bank A   | bank B   | active | winner |
        | 0        | <bank A> | <bank B> | <next> | none   |

      Examples:
        | bank A | bank B | active | next |
        | 0      | 0      | B      | A    |
        | 4      | 0      | B      | A    |
        | 6      | 5      | A      | B    |
        | 6      | 5      | B      | A    |
