Feature: Rolling
  A roll either grows the subtotal or loses it. It never touches a bank.

  @bank-it.roll-adds @engine
  Rule: A face from 2 to 6 adds to the subtotal
    The same player stays active, and both banks stay as they are.

    @id:first-rolls
    Scenario: Two rolls add up
      Given the roll queue 4, 5, 3
      When A rolls 2 times
      Then the game shows
        | subtotal | bank A | bank B | active |
        | 9        | 0      | 0      | A      |

    @id:default-queue
    Scenario: The default queue's 4 and 5 make 9
      Given a new game of Bank it
      When A rolls 2 times
      Then the game shows
        | subtotal |
        | 9        |

    @id:each-face
    Scenario Outline: <active> rolls a <face> on a subtotal of <before>
      Given the position
        | active   | subtotal | next faces |
        | <active> | <before> | <face>     |
      When <active> rolls
      Then the game shows
        | subtotal | bank A | bank B | active   |
        | <after>  | 0      | 0      | <active> |

      Examples:
        | active | before | face | after |
        | A      | 0      | 2    | 2     |
        | A      | 0      | 3    | 3     |
        | A      | 0      | 4    | 4     |
        | A      | 4      | 5    | 9     |
        | A      | 0      | 6    | 6     |
        | A      | 6      | 6    | 12    |
        | B      | 3      | 2    | 5     |
        | B      | 3      | 3    | 6     |
        | B      | 2      | 4    | 6     |
        | B      | 0      | 5    | 5     |
        | B      | 12     | 6    | 18    |

    @id:later-turn
    Scenario Outline: <active> rolls when both players have banked
      Given the position
        | bank A | bank B | active   | subtotal | next faces |
        | 5      | 6      | <active> | 3        | 4          |
      When <active> rolls
      Then the game shows
        | subtotal | bank A | bank B | active   |
        | 7        | 5      | 6      | <active> |

      Examples:
        | active |
        | A      |
        | B      |

  @bank-it.bust @engine
  Rule: A 1 loses the subtotal and the turn
    The turn passes exactly once, even when there was nothing to lose.

    @id:passes-the-turn
    Scenario Outline: <active> rolls a 1 on a subtotal of <subtotal>
      Given the position
        | bank A   | bank B   | active   | subtotal   | next faces |
        | <bank A> | <bank B> | <active> | <subtotal> | 1          |
      When <active> rolls
      Then the game shows
        | subtotal | active |
        | 0        | <next> |

      Examples:
        | bank A | bank B | active | subtotal | next |
        | 0      | 0      | A      | 0        | B    |
        | 0      | 0      | A      | 4        | B    |
        | 0      | 0      | A      | 17       | B    |
        | 0      | 0      | B      | 0        | A    |
        | 5      | 0      | B      | 8        | A    |
        | 5      | 6      | A      | 2        | B    |

    @id:default-queue
    Scenario: The default queue's 1 wipes out a 9
      Given a new game of Bank it
      And A rolls 2 times
      And the game shows
        | subtotal |
        | 9        |
      When A rolls
      Then the game shows
        | subtotal |
        | 0        |

    @id:twice-running
    Scenario: Two 1s in a row bring the turn back
      Given the roll queue 1, 1, 3
      And the game matches the expected record "start"
      When Roll is tried 2 times
      Then the game shows
        | subtotal | active |
        | 0        | A      |

  @bank-it.bust-keeps-banks @engine
  Rule: A 1 leaves both banks alone
    Banked points are safe, and the lost subtotal goes to nobody.

    @id:banks-stay
    Scenario Outline: <active> busts on <subtotal> with banks of <bank A> and <bank B>
      Given the position
        | bank A   | bank B   | active   | subtotal   | next faces |
        | <bank A> | <bank B> | <active> | <subtotal> | 1          |
      When <active> rolls
      Then the game shows
        | bank A   | bank B   |
        | <bank A> | <bank B> |

      Examples:
        | bank A | bank B | active | subtotal |
        | 0      | 0      | A      | 4        |
        | 6      | 0      | B      | 0        |
        | 6      | 5      | A      | 3        |
        | 6      | 5      | A      | 0        |
        | 6      | 5      | B      | 4        |

    @id:default-queue
    Scenario: A bank survives its owner's 1 on the default queue
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B holds
      And the game shows
        | bank A | bank B |
        | 9      | 0      |
      When A rolls
      Then the game shows
        | bank A | bank B |
        | 9      | 0      |
