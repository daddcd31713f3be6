Feature: The ledger
  The ledger lets a reader audit the game, action by action.

  @bank-it.ledger-rows @engine
  Rule: Every accepted action is recorded with its actor and its scores
    A row gives the scores before and after.

    Our reading: A page chooses its own order, columns and scores. It may merge a turn's rolls, and
    list rejections apart.

    @id:rolls-and-a-bust
    Scenario: A 1 is recorded for the player who rolled it
      Given a new game of Bank it
      And A rolls 3 times
      And B rolls
      And the game shows
        | subtotal | bank A | bank B |
        | 6        | 0      | 0      |
      Then the ledger records
        | actor | action | subtotal before | banks before | subtotal after | banks after |
        | A     | roll 4 | 0               | 0/0          | 4              | 0/0         |
        | A     | roll 5 | 4               | 0/0          | 9              | 0/0         |
        | A     | roll 1 | 9               | 0/0          | 0              | 0/0         |
        | B     | roll 6 | 0               | 0/0          | 6              | 0/0         |

    @id:holds
    Scenario: A Hold is recorded for the player who held
      Given a new game of Bank it
      And A rolls
      And A holds
      And B rolls
      And B holds
      And A rolls
      And B rolls
      And B holds
      And A rolls
      And A holds
      And B rolls
      And B holds
      And the game shows
        | subtotal | bank A | bank B |
        | 0        | 10     | 17     |
      Then the ledger records
        | actor | action | subtotal before | banks before | subtotal after | banks after |
        | A     | roll 4 | 0               | 0/0          | 4              | 0/0         |
        | A     | hold   | 4               | 0/0          | 0              | 4/0         |
        | B     | roll 5 | 0               | 4/0          | 5              | 4/0         |
        | B     | hold   | 5               | 4/0          | 0              | 4/5         |
        | A     | roll 1 | 0               | 4/5          | 0              | 4/5         |
        | B     | roll 6 | 0               | 4/5          | 6              | 4/5         |
        | B     | hold   | 6               | 4/5          | 0              | 4/11        |
        | A     | roll 6 | 0               | 4/11         | 6              | 4/11        |
        | A     | hold   | 6               | 4/11         | 0              | 10/11       |
        | B     | roll 6 | 0               | 10/11        | 6              | 10/11       |
        | B     | hold   | 6               | 10/11        | 0              | 10/17       |

    @id:winning-hold
    Scenario: The winning Hold is recorded too
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And A holds
      And the game shows
        | subtotal | bank A | bank B |
        | 0        | 21     | 0      |
      Then the ledger records
        | actor | action | subtotal before | banks before | subtotal after | banks after |
        | A     | roll 4 | 0               | 0/0          | 4              | 0/0         |
        | A     | roll 5 | 4               | 0/0          | 9              | 0/0         |
        | A     | hold   | 9               | 0/0          | 0              | 9/0         |
        | B     | roll 1 | 0               | 9/0          | 0              | 9/0         |
        | A     | roll 6 | 0               | 9/0          | 6              | 9/0         |
        | A     | roll 6 | 6               | 9/0          | 12             | 9/0         |
        | A     | hold   | 12              | 9/0          | 0              | 21/0        |

    @id:hold-on-zero
    Scenario: A Hold on 0 has a correct row, or none
      Given a new game of Bank it
      And A holds
      And B rolls
      And the game shows
        | subtotal | bank A | bank B |
        | 4        | 0      | 0      |
      Then the ledger records
        | actor | action | subtotal before | banks before | subtotal after | banks after |
        | A     | hold   | 0               | 0/0          | 0              | 0/0         |
        | B     | roll 4 | 0               | 0/0          | 4              | 0/0         |

  @bank-it.ledger-snapshots @engine
  Rule: A recorded row never changes
    Each row is a snapshot, not a view of the live scores.

    @id:both-banks-grow
    Scenario: Rows stay as they were while both banks grow
      Given a new game of Bank it
      And A rolls
      And A holds
      And the ledger's rows so far are noted
      When B rolls
      And B holds
      Then the noted rows are as they were
      When A rolls
      And B rolls
      And B holds
      And A rolls
      And A holds
      Then the noted rows are as they were

    @id:through-a-win
    Scenario: Rows stay as they were through a win
      Given a new game of Bank it
      And A rolls 3 times
      And the ledger's rows so far are noted
      When B rolls 4 times
      And B holds
      Then the noted rows are as they were

    @id:through-a-bust
    Scenario: A later 1 does not rewrite earlier turns
      Given a new game of Bank it
      And A rolls
      And A holds
      And the ledger's rows so far are noted
      When B rolls 2 times
      Then the noted rows are as they were
