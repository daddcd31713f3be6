Feature: The page
  These rules name no game, so this file serves as it is in any game's folder.

  @*.self-contained @page
  Rule: The page needs no network
    It requests nothing beyond its own document.

    @id:on-opening
    Scenario: The page is opened
      Given the page is open
      Then the page has requested nothing

  @*.keyboard @page
  Rule: The game can be played by keyboard
    Its controls are native and labelled, and Tab reaches them.

    @id:controls
    Scenario: The controls of a new game
      Given the page is open
      Then the game's controls are native elements
      And every field has a label
      And Tab reaches each of the game's enabled controls

  @*.focus @page
  Rule: Keyboard focus is visible
    The browser's own ring will do.

    @id:controls
    Scenario: Each control takes the focus
      Given the page is open
      Then keyboard focus is visible on the game's controls

  @*.widths @page
  Rule: The page fits a narrow window
    A table may scroll in its own box.

    @id:fits
    Scenario Outline: At <width> px
      Given the page is open at a width of <width> px
      Then the page does not scroll sideways
      And no text is cut off
      And the game's controls can be reached

      Examples:
        | width |
        | 720   |
        | 360   |
