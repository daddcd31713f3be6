Feature: The roll queue
  Faces are not random. They come from a queue of test data, so that every game can be repeated.

  @bank-it.queue-order @engine @queue
  Rule: Roll takes the next entry, and Hold takes none
    The default queue is 4, 5, 1, 6, 6, 6, 2. The cursor counts the entries used.

    Our reading: A page need not show its cursor, which is then worked out from the faces that come
    next.

    @id:default-queue @default-queue
    Scenario: The default queue, entry by entry
      Given a new game of Bank it
      When Roll is tried
      Then the roll used a 4
      When Roll is tried
      Then the roll used a 5
      When Roll is tried
      Then the roll used a 1
      When Roll is tried
      Then the roll used a 6
      When Roll is tried
      Then the roll used a 6
      When Roll is tried
      Then the roll used a 6
      When Roll is tried
      Then the roll used a 2

    @id:custom-queue
    Scenario: A custom queue is used in its own order
      When a game is started with the queue 3, 5, 2, 4
      And Roll is tried
      Then the roll used a 3
      When Roll is tried
      Then the roll used a 5
      When Roll is tried
      Then the roll used a 2

    @id:hold-takes-none
    Scenario: The entry after a Hold is the very next one
      Given a new game of Bank it
      And A rolls
      And A holds
      When Roll is tried
      Then the roll used a 5

    @id:hold-on-zero-takes-none
    Scenario: A Hold with nothing to bank takes no entry either
      Given a new game of Bank it
      And A holds
      When Roll is tried
      Then the roll used a 4

    @id:cursor
    Scenario: The cursor moves by one for each roll, a 1 included
      Given a new game of Bank it
      When Roll is tried 2 times
      Then the game shows
        | cursor |
        | 2      |
      When Hold is tried
      Then the game shows
        | cursor |
        | 2      |
      When Roll is tried
      Then the game shows
        | cursor |
        | 3      |

  @bank-it.face-shown @engine
  Rule: The die shows the face that was accepted
    It never shows a rejected entry, or a face of its own choosing.

    Our reading: After a Hold or a rejection the die may keep the last face or go blank. A page may
    also blank it after a 1 that its ledger shows.

    @id:each-face
    Scenario Outline: The die shows a <face>
      Given the position
        | subtotal   | next faces |
        | <subtotal> | <face>     |
      When A rolls
      Then the game shows
        | face   |
        | <face> |

      Examples:
        | subtotal | face |
        | 4        | 1    |
        | 3        | 2    |
        | 0        | 3    |
        | 0        | 4    |
        | 4        | 5    |
        | 2        | 6    |

    @id:second-player
    Scenario: The die follows B's rolls too
      Given a new game of Bank it
      And A rolls 3 times
      And B rolls
      And the game shows
        | subtotal |
        | 6        |
      Then the game shows
        | face |
        | 6    |

    @id:after-a-hold
    Scenario: Hold does not turn the die
      Given a new game of Bank it
      And A rolls
      When A holds
      Then the game shows
        | face      |
        | 4 or none |

    @id:after-a-rejection @queue
    Scenario Outline: A rejected <entry> never reaches the die
      Given the roll queue 5, <entry>, 6
      And A rolls
      When Roll is tried
      Then the game shows
        | face      |
        | 5 or none |

      Examples:
        | entry |
        | 7     |
        | 2.5   |

  @bank-it.invalid-face @engine @bad-face
  Rule: Anything but a whole number from 1 to 6 is refused
    That covers 0, 7, negatives, fractions, text and a missing entry. The refusal comes with a
    message, rounds nothing and changes nothing.

    Our reading: It may come when Roll reaches the entry, or for the whole queue at load. Near-faces
    such as 4.0, "4", 04 and +4 are never tried, and nor is a trailing comma.

    @id:mid-turn
    Scenario Outline: In the middle of a turn, this entry is refused: <entry>
      When play runs into the bad entry of the queue 3, <entry>, 5
      Then the entry is refused with a message, and changes nothing

      Examples:
        | entry   |
        | 0       |
        | 7       |
        | -1      |
        | -4      |
        | 12      |
        | 2.5     |
        | 0.5     |
        | 6.4     |
        | "x"     |
        | "3x"    |
        | missing |

    @id:elsewhere
    Scenario Outline: A bad entry is refused wherever it stands in <queue>
      When play runs into the bad entry of the queue <queue>
      Then the entry is refused with a message, and changes nothing

      Examples:
        | queue      |
        | 7, 3       |
        | 0, 3       |
        | 3, 1, 2, 7 |

    @id:ledger
    Scenario: A refusal neither adds to the ledger nor alters it
      When play runs into the bad entry of the queue 3, 7, 5
      Then the refusal has left the ledger as it was

  @bank-it.invalid-unconsumed @engine @queue
  Rule: A bad entry blocks Roll until it is corrected
    The entry is not used up: skipping it would silently change the test data.

    Our reading: A game that refuses the whole queue at load never gets here, and is not tested. A
    page may hold back Hold too.

    @id:keeps-blocking
    Scenario Outline: Trying again does not get past <entry>
      Given the roll queue 3, <entry>, 5, 6
      And A rolls
      When Roll is tried 3 times
      Then the game is unchanged

      Examples:
        | entry   |
        | 0       |
        | 7       |
        | 2.5     |
        | "x"     |
        | missing |

    @id:blocks-the-next-player
    Scenario: The entry is still there after a Hold
      Given the position
        | bank A | subtotal | next faces |
        | 2      | 3        | 7, 5, 6    |
      And Roll is tried
      And the game shows
        | subtotal |
        | 3        |
      When A holds
      Then the game shows
        | subtotal |
        | 0        |
      When Roll is tried 2 times
      Then the game is unchanged

  @bank-it.exhausted @engine @queue
  Rule: At the end of the queue, Roll asks for more data
    Once the queue is exhausted it is not recycled, no face is invented, and nothing changes.

    Our reading: The message may come with the last entry or at the next Roll, in any words. Roll
    may be disabled.

    @id:default-queue
    Scenario: An eighth roll on the default queue
      Given a new game of Bank it
      And Roll is tried 7 times
      And the game shows
        | subtotal | winner |
        | 20       | none   |
      When Roll is tried
      Then the game is unchanged
      And a message has asked for more fixture data

    @id:short-queue
    Scenario Outline: Rolling on after the queue <queue>
      Given the roll queue <queue>
      And Roll is tried 2 times
      When Roll is tried
      Then the game is unchanged
      And a message has asked for more fixture data
      When Roll is tried 3 times
      Then the game is unchanged

      Examples:
        | queue |
        | 3, 2  |
        | 5, 1  |

    @id:after-a-hold
    Scenario: A new turn does not refill the queue
      Given the roll queue 3, 2
      And A rolls 2 times
      And A holds
      When Roll is tried
      Then the game is unchanged

  @bank-it.exhausted-hold @engine @queue
  Rule: Hold still works at the end of the queue
    Banking needs no entry, so an exhausted queue does not stop it.

    @id:straight-away
    Scenario: Hold after the last entry
      Given the roll queue 3, 4, 2
      And A rolls
      And A holds
      And the game shows
        | subtotal | bank A |
        | 0        | 3      |
      And B rolls 2 times
      And the game shows
        | subtotal |
        | 6        |
      When B holds
      Then the game shows
        | subtotal | bank B |
        | 0        | 6      |

    @id:after-a-refused-roll
    Scenario: Hold after Roll has run out of entries
      Given a new game of Bank it
      And A rolls 3 times
      And B rolls 2 times
      And B holds
      And A rolls 3 times
      And the game shows
        | subtotal | bank A | bank B |
        | 8        | 0      | 12     |
      When A holds
      Then the game shows
        | subtotal | bank A |
        | 0        | 8      |
