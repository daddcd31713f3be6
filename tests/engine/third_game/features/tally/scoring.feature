Feature: Scoring

  @tally.adds @engine
  Rule: Faces add up
    Each face is added to the total.

    @id:two-faces
    Scenario: A 3 and a 4 make 7
      Given a new tally
      When a 3 is scored
      And a 4 is scored
      Then the tally is 7

  @tally.reset @engine
  Rule: Reset clears the total
    The tally starts again from 0.

    @id:after-a-face
    Scenario: A reset after a 5
      Given a new tally
      When a 5 is scored
      And the game is reset
      Then the tally is 0
