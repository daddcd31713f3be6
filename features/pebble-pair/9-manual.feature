Feature: For a person to judge
  No program can decide these rules, so they are always reported as not tested.

  @pebble-pair.fixed-rules @manual
  Rule: The rules cannot be edited
    Controls change turns, and nothing else.

    @id:review
    Scenario: Try every control
      Then a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source

  @pebble-pair.faces-only @manual
  Rule: Faces are the only data held
    Scores, totals, completion and winners are all derived.

    @id:review
    Scenario: Read the source
      Then a person should check that the application stores faces alone and derives the rest

  @pebble-pair.fiction @manual
  Rule: The game is plainly fictional
    Ari, Bea and Cleo are made-up aliases.

    @id:review
    Scenario: Read the page
      Then a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data

  @pebble-pair.adaptation @manual
  Rule: An adaptation is a new copy
    The original stays as it is.

    @id:review
    Scenario: Review any adaptation
      Then a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references

  @pebble-pair.assistive-technology @manual
  Rule: It works with assistive technology
    Labels can be checked by a program; the experience cannot.

    @id:review
    Scenario: Use a screen reader
      Then a person should check that a whole game can be entered, corrected and understood with assistive technology

  @pebble-pair.no-false-claims @manual
  Rule: It promises nothing that it cannot keep
    That covers recovery, advice on other dice games, access to a provider and time saved.

    Our reading: Keywords cannot show this: an honest page mentions recovery in order to disclaim
    it.

    @id:review
    Scenario: Read the claims
      Then a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence
