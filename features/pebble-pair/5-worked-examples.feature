Feature: The brief's worked example
  One complete game, and one correction to it.

  @pebble-pair.fixture-game @engine
  Rule: Ari wins the brief's nine turns
    Ari scores 9, 7 and 17; Bea 7, 15 and 7; and Cleo 13, 3 and 11.

    @id:nine-turns
    Scenario: The nine turns
      When a new sheet is filled with
        | player | round 1 | round 2 | round 3 |
        | Ari    | 2, 2    | 3, 4    | 6, 6    |
        | Bea    | 6, 1    | 5, 5    | 4, 3    |
        | Cleo   | 4, 4    | 1, 2    | 5, 6    |
      Then the sheet shows
        | total Ari | total Bea | total Cleo | complete | winners |
        | 33        | 29        | 27         | yes      | Ari     |
      And the sheet matches the expected record "nine turns"

  @pebble-pair.fixture-correction @engine
  Rule: Correcting Bea's round 3 makes a tie, and Undo breaks it again
    With 5 and 6 in place of 4 and 3, Bea draws level with Ari.

    @id:correct-then-undo
    Scenario: The correction exercise
      Given a new sheet is filled from the expected record "nine turns"
      When Bea's round 3 is corrected to 5 and 6
      Then the sheet shows
        | total Ari | total Bea | total Cleo | winners  |
        | 33        | 33        | 27         | Ari, Bea |
      And the sheet matches the expected record "corrected"
      When Undo is used
      Then the sheet shows
        | total Ari | total Bea | total Cleo | winners |
        | 33        | 29        | 27         | Ari     |
      And the sheet matches the expected record "nine turns"
