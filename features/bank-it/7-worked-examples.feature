Feature: The brief's worked examples
  Three separate expected records, not one game.

  @bank-it.fixture-trace @engine
  Rule: The default queue gives a bust for A and a win for B
    A loses 9 to a 1. B rolls up to 20, and wins only on holding it.

    @id:action-by-action @target-20
    Scenario: The trace, action by action
      Given a new game of Bank it
      When Roll is tried
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 4        | 0      | 0      | A      | none   |
      And the game matches the expected record "trace, A rolls 4"
      When Roll is tried
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 9        | 0      | 0      | A      | none   |
      And the game matches the expected record "trace, A rolls 5"
      When Roll is tried
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 0        | 0      | 0      | B      | none   |
      And the game matches the expected record "trace, A rolls 1"
      When Roll is tried 4 times
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 20       | 0      | 0      | B      | none   |
      And the game matches the expected record "trace, B rolls to 20"
      When Hold is tried
      Then the game shows
        | subtotal | bank A | bank B | active    | winner |
        | 0        | 0      | 20     | B or none | B      |
      And the game matches the expected record "trace, B holds"

  @bank-it.fixture-early-hold @engine
  Rule: Holding after 4 and 5 banks 9
    The branch in which A stops before the 1.

    @id:banks-9
    Scenario: A holds after two rolls
      Given a new game of Bank it
      When Roll is tried 2 times
      And Hold is tried
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 0        | 9      | 0      | B      | none   |
      And the game matches the expected record "early hold"

  @bank-it.fixture-staged @engine
  Rule: With 9 banked and 4 at risk, a 1 costs only the 4
    The default queue cannot reach this position, so it is played to on a queue of its own.

    @id:keeps-9
    Scenario: A busts on a second turn
      Given the position
        | bank A | bank B | active | subtotal | next faces |
        | 9      | 0      | A      | 4        | 1          |
      And the game matches the expected record "staged, before the 1"
      When A rolls
      Then the game shows
        | subtotal | bank A | bank B | active | winner |
        | 0        | 9      | 0      | B      | none   |
      And the game matches the expected record "staged, after the 1"
