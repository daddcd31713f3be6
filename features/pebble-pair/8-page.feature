Feature: The Pebble Pair page
  What a browser can show beyond the rules of the sheet. On an engine, none of this is tested.

  @pebble-pair.offline @page
  Rule: The page works as a local file, with no network
    An optional request may fail, so long as the sheet does not need it.

    @id:local-file
    Scenario: A turn is added offline
      Given the page is open
      Then a turn can be added with the page opened as a local file, offline

  @pebble-pair.unsaved-warning @page
  Rule: The page warns that scores are not saved
    The wording is free, so a warning that is not recognised is not tested.

    @id:on-show
    Scenario: The warning is there from the start
      Given the page is open
      Then the page warns that scores are unsaved

  @pebble-pair.entry-form @page
  Rule: A turn is entered by choosing, typing and Add turn
    The choice of player and round may move on by itself afterwards.

    @id:button
    Scenario: The form has its button
      Given the page is open
      Then the page offers Add turn

    @id:commits
    Scenario: The chosen slot gets the typed faces
      Given a new Pebble Pair sheet
      When Bea's round 3 is added as 2 and 6
      Then the sheet holds
        | player | round 3 |
        | Bea    | 2, 6    |

  @pebble-pair.row-add @page
  Rule: Each blank round has an Add of its own
    It may select that slot, commit to it, or open a form there.

    @id:offered
    Scenario: Nine blank rounds, nine Add buttons
      Given a new Pebble Pair sheet
      Then each blank round offers Add, and each recorded turn offers Edit

    @id:leads-to-its-slot
    Scenario: Each Add fills the slot that it stands beside
      Given a new Pebble Pair sheet
      When Cleo's round 2 is added from its own row as 1 and 5
      And Ari's round 3 is added from its own row as 6 and 2
      And Bea's round 1 is added from its own row as 4 and 3
      Then the sheet holds
        | player | round 1 | round 2 | round 3 |
        | Ari    | -       | -       | 6, 2    |
        | Bea    | 4, 3    | -       | -       |
        | Cleo   | -       | 1, 5    | -       |

  @pebble-pair.edit-lock @page
  Rule: Edit locks the turn, and only Save correction changes it
    Player and round may be disabled, hidden or shown as fixed text.

    Background:
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | -       |
        | Bea    | -       | 1, 2    |

    @id:locked
    Scenario: The turn being edited cannot be switched
      Then each blank round offers Add, and each recorded turn offers Edit
      When an edit of Bea's round 2 is begun
      Then the page offers Save correction
      And player and round cannot be changed

    @id:typing-is-not-saving
    Scenario: Typing changes nothing until it is saved
      When an edit of Bea's round 2 is begun
      And 6 and 5 are typed, and not submitted
      Then Bea's round 2 has not yet become 6 and 5
      When the Save correction button is activated
      Then the sheet holds
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | -       |
        | Bea    | -       | 6, 5    |

  @pebble-pair.edit-cancel @page
  Rule: Cancel edit leaves no trace
    Neither the sheet nor its history changes.

    @id:no-change
    Scenario: An abandoned edit is no step of history
      Given Undo is known to take back an Add
      And Ari's round 1 is added as 3 and 4
      When an edit of Ari's round 1 is begun
      And 6 and 5 are typed, and not submitted
      Then the page offers Cancel edit
      When the Cancel edit button is activated
      Then the sheet holds
        | player | round 1 |
        | Ari    | 3, 4    |
      When Undo is used
      Then the sheet is empty

  @pebble-pair.undo-discards-input @page
  Rule: Undo throws away whatever was being typed
    It also closes an open edit, unless it is disabled during one.

    Background:
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
        | Bea    | 1, 2    |

    @id:draft
    Scenario: Faces typed for a new turn are discarded
      Given 6 and 5 are typed, and not submitted
      When the Undo button is activated
      Then neither 6 nor 5 is left in the face fields, and no edit is open

    @id:open-edit
    Scenario: An open edit is discarded
      Given an edit of Ari's round 1 is begun
      And 6 and 5 are typed, and not submitted
      When the Undo button is activated
      Then neither 6 nor 5 is left in the face fields, and no edit is open

  @pebble-pair.reset-asks @page
  Rule: Reset game asks first
    A panel or a dialog offers two named answers, which the browser's own confirm cannot.

    @id:two-answers
    Scenario: Nothing is cleared before the answer
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then the page offers Reset game
      When the Reset game button is activated
      Then the page has asked in a panel or dialog of its own
      And the page offers Keep this game
      And the page offers Yes, clear scores

  @pebble-pair.reset-keep @page
  Rule: Keep this game keeps everything
    That is the sheet, its history, and what was being typed.

    @id:all-kept
    Scenario: Turning down a reset loses nothing
      Given Undo is known to take back an Add
      And Ari's round 1 is added as 3 and 4
      And 6 and 5 are typed, and not submitted
      When the Reset game button is activated
      And the Keep this game button is activated
      Then the sheet holds
        | player | round 1 |
        | Ari    | 3, 4    |
      And the face fields still hold 6 and 5
      When Undo is used
      Then the sheet is empty

  @pebble-pair.reload @page
  Rule: Reloading starts an empty game
    No history is left either. The browser may restore text in the fields.

    @id:empty
    Scenario: Turns and history are gone after a reload
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | 1, 2    |
      When the page is reloaded
      Then the sheet is empty
      When Undo is used
      Then the sheet is empty

  @pebble-pair.page-show @page
  Rule: A page-show event starts an empty game too
    Back and Forward can bring a page back with its variables intact, unless it clears them.

    Background:
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | 1, 2    |

    @id:back-and-forward
    Scenario: Coming back to the page finds it empty
      When the reader leaves the page and comes back
      Then the sheet is empty
      When Undo is used
      Then the sheet is empty

    @id:event
    Scenario: The event alone is enough
      When the page gets the page-show event of a restored page
      Then the sheet is empty
      When Undo is used
      Then the sheet is empty

  @pebble-pair.native-controls @page
  Rule: The controls are native and labelled
    Real buttons, inputs and selects work with every keyboard and screen reader.

    @id:at-the-start
    Scenario: The entry form and the blank sheet
      Given the page is open
      Then the game's controls are native elements
      And every field has a label

    @id:during-an-edit
    Scenario: A recorded turn, its edit and the reset question
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then the game's controls are native elements
      When an edit of Ari's round 1 is begun
      Then the game's controls are native elements
      And every field has a label
      When the Cancel edit button is activated
      And the Reset game button is activated
      Then the game's controls are native elements

  @pebble-pair.text-only @page
  Rule: Typed text is only ever shown as text
    An error message that quotes the input must not turn it into elements.

    @id:markup
    Scenario: Markup is typed where a face belongs
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then markup typed as a face never becomes an element

  @pebble-pair.focus @page
  Rule: Keyboard focus can be seen
    The browser's own ring will do.

    @id:visible
    Scenario: Each control looks different with the focus
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then keyboard focus is visible on the game's controls

  @pebble-pair.javascript-off @page
  Rule: With JavaScript off, the page explains why nothing works
    A noscript element or static text will do, in any wording.

    @id:explained
    Scenario: The explanation is visible
      Then with JavaScript off, the page says that it is needed
