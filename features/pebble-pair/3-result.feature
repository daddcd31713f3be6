Feature: The result
  There is a result only when all nine turns are in.

  @pebble-pair.completion @engine
  Rule: The game is complete at nine turns, and not before
    No lead, however safe, makes a winner early.

    Our reading: A page may say who is leading so far.

    @id:last-turn
    Scenario Outline: The game waits for <player>'s round <round>
      Given a new sheet is filled with
        | player    | round <round> | round <second> | round <third> |
        | <player>  | -             | 1, 2           | 1, 2          |
        | <leader>  | 6, 6          | 6, 6           | 6, 6          |
        | <another> | 1, 3          | 1, 3           | 1, 3          |
      Then the sheet shows
        | complete | winners |
        | no       | none    |
      When <player>'s round <round> is added as 2 and 3
      Then the sheet shows
        | complete |
        | yes      |

      Examples:
        | player | round | second | third | leader | another |
        | Ari    | 1     | 2      | 3     | Bea    | Cleo    |
        | Bea    | 2     | 1      | 3     | Cleo   | Ari     |
        | Cleo   | 3     | 1      | 2     | Ari    | Bea     |

    @id:one-player-finished
    Scenario: One finished player does not finish the game
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 6, 6    | 6, 5    | 6, 4    |
      Then the sheet shows
        | complete | winners |
        | no       | none    |

    @id:corrections-are-not-turns
    Scenario: Eight turns, a correction and a repeated Add are not nine turns
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 1, 2    | 1, 3    | 1, 4    |
        | Bea    | 2, 3    | 2, 4    | 2, 5    |
        | Cleo   | 3, 4    | 3, 5    | -       |
      When Ari's round 1 is corrected to 6 and 5
      And Bea's round 1 is added as 2 and 3
      Then the sheet shows
        | complete | winners |
        | no       | none    |

  @pebble-pair.winner @engine
  Rule: The highest total wins
    It makes no difference who has it, how small the margin is, or who won the most rounds.

    @id:sole-winner
    Scenario Outline: <winner> wins by one point, ahead of <second>
      Given a new sheet is filled with
        | player   | round 1 | round 2 | round 3 |
        | <winner> | 1, 2    | 5, 6    | 2, 3    |
        | <second> | 2, 4    | 2, 4    | 2, 4    |
        | <third>  | 1, 2    | 1, 2    | 1, 2    |
      And the sheet shows
        | total <winner> | total <second> | total <third> | complete |
        | 19             | 18             | 9             | yes      |
      Then the sheet shows
        | winners  |
        | <winner> |

      Examples:
        | winner | second | third |
        | Ari    | Cleo   | Bea   |
        | Bea    | Ari    | Cleo  |
        | Cleo   | Bea    | Ari   |

    @id:tie-for-second
    Scenario: A tie for second place changes nothing, and bonuses count
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 4    | 2, 4    | 2, 4    |
        | Bea    | 1, 5    | 1, 5    | 1, 5    |
        | Cleo   | 1, 1    | 1, 1    | 1, 1    |
      And the sheet shows
        | total Ari | total Bea | total Cleo | complete |
        | 18        | 18        | 21         | yes      |
      Then the sheet shows
        | winners |
        | Cleo    |

  @pebble-pair.joint-winners @engine
  Rule: Everyone tied for the highest total wins
    Nothing breaks a tie: not doubles, the best turn, the last round or the order of names.

    Our reading: The winners may come in any order.

    @id:two-way
    Scenario Outline: <one> and <other> tie
      Given a new sheet is filled with
        | player  | round 1 | round 2 | round 3 |
        | <one>   | 4, 4    | 1, 3    | 1, 3    |
        | <other> | 3, 4    | 2, 5    | 6, 1    |
        | <third> | 1, 2    | 5, 6    | 2, 4    |
      And the sheet shows
        | total <one> | total <other> | total <third> | complete |
        | 21          | 21            | 20            | yes      |
      Then the sheet shows
        | winners        |
        | <one>, <other> |

      Examples:
        | one  | other | third |
        | Ari  | Bea   | Cleo  |
        | Bea  | Cleo  | Ari   |
        | Cleo | Ari   | Bea   |

    @id:three-way
    Scenario: All three tie
      Given a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 4, 3    | 4, 3    | 4, 3    |
        | Bea    | 1, 2    | 6, 1    | 5, 6    |
        | Cleo   | 1, 1    | 1, 1    | 1, 1    |
      And the sheet shows
        | total Ari | total Bea | total Cleo | complete |
        | 21        | 21        | 21         | yes      |
      Then the sheet shows
        | winners        |
        | Ari, Bea, Cleo |

  @pebble-pair.recomputed @engine
  Rule: Totals and the result always follow the faces
    They are worked out again after every correction, Undo and reset.

    Our reading: A page may hide the result during an edit.

    Background:
      Given a new sheet is filled from the expected record "nine turns"
      And the sheet shows
        | total Ari | total Bea | total Cleo | winners |
        | 33        | 29        | 27         | Ari     |

    @id:after-a-correction
    Scenario: Corrections move the win, and Undo moves it back
      Given Cleo's round 2 is corrected to 5 and 5
      And the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 2    | 3, 4    | 6, 6    |
        | Bea    | 6, 1    | 5, 5    | 4, 3    |
        | Cleo   | 4, 4    | 5, 5    | 5, 6    |
      Then Cleo's round 2 scores 15
      And the sheet shows
        | total Ari | total Bea | total Cleo | complete | winners |
        | 33        | 29        | 39         | yes      | Cleo    |
      Given Undo is used
      And the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 2    | 3, 4    | 6, 6    |
        | Bea    | 6, 1    | 5, 5    | 4, 3    |
        | Cleo   | 4, 4    | 1, 2    | 5, 6    |
      Then the sheet matches the expected record "nine turns"

    @id:after-a-lost-bonus
    Scenario: A corrected double loses its bonus, and the win with it
      Given Ari's round 3 is corrected to 1 and 2
      And the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 2    | 3, 4    | 1, 2    |
        | Bea    | 6, 1    | 5, 5    | 4, 3    |
        | Cleo   | 4, 4    | 1, 2    | 5, 6    |
      Then the sheet shows
        | total Ari | total Bea | total Cleo | winners |
        | 19        | 29        | 27         | Bea     |

    @id:after-undo
    Scenario: Undoing the ninth turn withdraws the result
      Given Undo is used
      And the sheet shows
        | turns |
        | 8     |
      Then the sheet shows
        | total Cleo | complete | winners |
        | 16 or none | no       | none    |

    @id:after-a-reset
    Scenario: A reset withdraws the result, and undoing it brings the result back
      Given the game is reset
      And the sheet is empty
      Then the sheet shows
        | total Ari | total Bea | total Cleo | complete | winners |
        | 0 or none | 0 or none | 0 or none  | no       | none    |
      Given Undo is used
      And the sheet shows
        | turns |
        | 9     |
      Then the sheet shows
        | total Ari | total Bea | total Cleo | complete | winners |
        | 33        | 29        | 27         | yes      | Ari     |
