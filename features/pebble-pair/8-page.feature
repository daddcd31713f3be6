Feature: The Pebble Pair page
  What a browser can show beyond the rules of the sheet. On an engine, none of this is tested.

  @pebble-pair.offline @page
  Rule: The page works as a local file, with no network
    It needs no server, account or connection.

    Our reading: An optional request may fail, so long as the sheet does not need it.

    @id:local-file
    Scenario: A turn is added offline
      Given the page is open
      Then a turn can be added with the page opened as a local file, offline

  @pebble-pair.unsaved-warning @page
  Rule: The page warns that scores are not saved
    The warning is there from the start.

    Our reading: The wording is free, so a warning that is not recognised is not tested.

    @id:on-show
    Scenario: The warning is there from the start
      Given the page is open
      Then the page warns that scores are unsaved

  @pebble-pair.entry-form @page
  Rule: A turn is entered by choosing, typing and Add turn
    The player and the round are chosen, and both faces are typed.

    Our reading: The choice may move on by itself afterwards.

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
    It leads to the slot that it stands beside.

    Our reading: It may select that slot, commit to it, or open a form there.

    @id:offered
    Scenario: Nine blank rounds, nine Add buttons
      Given a new Pebble Pair sheet
      Then each blank round offers Add, and each recorded turn offers Edit

    @id:still-offered
    Scenario: The blank rounds keep their Add when others are recorded
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | -       |
        | Bea    | -       | 1, 2    |
      Then each blank round offers Add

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
    Each recorded turn has an Edit button. Typing alone changes nothing.

    Our reading: Player and round may be disabled, hidden or shown as fixed text. The fields may be
    filled in already.

    Background:
      Given a new sheet is filled with
        | player | round 1 | round 2 |
        | Ari    | 3, 4    | -       |
        | Bea    | -       | 1, 2    |

    @id:locked
    Scenario: The turn being edited cannot be switched
      Then each recorded turn offers Edit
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
    It also closes an open edit.

    Our reading: Undo may be disabled during an edit, and the chosen player and round may stay.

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
    The answers are "Keep this game" and "Yes, clear scores".

    Our reading: A panel or a dialog will do. The browser's own confirm cannot name its answers, so
    it fails this rule, and no other.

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
    That is the sheet, its history, and what was being typed, an open correction included.

    Our reading: Reset may be unavailable during an edit.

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

    @id:open-edit
    Scenario: Turning down a reset leaves a correction open
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      And an edit of Ari's round 1 is begun
      And 6 and 5 are typed, and not submitted
      When a reset is turned down, if one is on offer
      Then the page offers Save correction
      And the face fields still hold 6 and 5

  @pebble-pair.reload @page
  Rule: Reloading starts an empty game
    No history is left either.

    Our reading: The browser may restore text in the fields.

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

    Our reading: A page may act only on a restored page's event, and may reload itself. Where the
    browser does not restore it, going back is not tested.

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
    A control looks different when the keyboard reaches it.

    Our reading: The browser's own ring will do.

    @id:visible
    Scenario: Each control looks different with the focus
      Given a new sheet is filled with
        | player | round 1 |
        | Ari    | 3, 4    |
      Then keyboard focus is visible on the game's controls

  @pebble-pair.javascript-off @page
  Rule: With JavaScript off, the page explains why nothing works
    The explanation is text that a reader can see.

    Our reading: A noscript element or static text will do, in any wording.

    @id:explained
    Scenario: The explanation is visible
      Then with JavaScript off, the page says that it is needed

  @pebble-pair.no-import @page
  Rule: Nothing can be imported
    No control reads a file or a JSON source into the page.

    Our reading: An export is allowed, and so is prose about the source.

    @id:no-control
    Scenario: No control offers an import
      Given the page is open
      Then no control imports a file or a JSON source

  @pebble-pair.no-stored-totals @page
  Rule: Scores, totals and winners are never stored
    None of them goes to cookies, Web Storage or IndexedDB.

    Our reading: The faces may be stored, and so may unrelated settings.

    @id:after-a-game
    Scenario: A whole game leaves no total behind
      Given a new sheet is filled from the expected record "nine turns"
      Then nothing that the expected record "nine turns" derives from its faces is stored
      When the page is reloaded
      Then nothing that the expected record "nine turns" derives from its faces is stored
