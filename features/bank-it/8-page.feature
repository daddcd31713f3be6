Feature: The Bank it page
  What a browser can show beyond the rules of play. On an engine, none of this is tested.

  @bank-it.self-contained @page
  Rule: The page is one document that needs nothing else
    Its styles and script are inline. It fetches nothing and sends nothing.

    Our reading: Links, data: and blob: addresses and the favicon do not count.

    @id:no-requests
    Scenario: Loading and playing make no request
      Given the page is open
      When a game is played, as far as the controls allow
      Then the page has requested nothing

  @bank-it.title @page
  Rule: The page has the name that the brief gives it
    The name is "Bank it · controlled dice game".

    Our reading: The title or a heading will do, with any separator.

    @id:named
    Scenario: The name is in the title or a heading
      Given the page is open
      Then the page is named "Bank it · controlled dice game"

  @bank-it.controls @page
  Rule: The controls are native and labelled
    Roll, Hold and Reset are real buttons, and a typed queue can be started.

    Our reading: A name may have additions, as in "Roll die". The queue may have any syntax: it is
    typed the way the page shows it.

    @id:present
    Scenario: The four controls are there, as real buttons
      Given the page is open
      Then the page has a Roll control
      And the page has a Hold control
      And the page has a Reset control
      And the page has a Start with this queue control
      And the game's controls are native elements

    @id:labels
    Scenario: Inputs are labelled
      Given the page is open
      Then every field has a label

    @id:start-works @queue
    Scenario: A typed queue can be started
      Given a new game of Bank it
      Then starting with a typed queue replaces the default one

  @bank-it.readouts @page
  Rule: The state of the game can be read
    That is the face, the active player, the subtotal, both banks, the target, the mode, the result
    and the ledger.

    Our reading: Wording and form are free, so a readout that is not found is not tested, and never
    absent.

    @id:all-found
    Scenario: Every readout is on show
      Given a new game of Bank it
      When A rolls
      Then face, active player, subtotal, banks, target, mode, result and ledger can be read

  @bank-it.fixture-label @page
  Rule: Fixture mode is labelled
    Nobody should take the queue for random dice.

    Our reading: Any wording will do, if the eye can see it.

    @id:visible
    Scenario: The label is on show from the start
      Given the page is open
      Then fixture mode is visibly labelled

  @bank-it.keyboard @page
  Rule: The game can be played by keyboard
    Tab reaches every enabled control, and both Enter and Space work it.

    Our reading: The order is free, and so are shortcuts.

    @id:tab
    Scenario: Tab reaches the controls
      Given the page is open
      Then Tab reaches each of the game's enabled controls

    @id:keys
    Scenario Outline: <key> works Roll, Hold and Reset
      Given a new game of Bank it
      When Roll is activated by <key>
      Then the game has moved on
      When Hold is activated by <key>
      Then the game has moved on
      When Roll is activated by <key>
      And Reset is activated by <key>
      Then the game has moved on

      Examples:
        | key   |
        | Enter |
        | Space |

    @id:start @queue
    Scenario Outline: <key> works Start with this queue
      Given the roll queue 3, 6, 2
      And A rolls
      And the game shows
        | subtotal |
        | 3        |
      And a new game of Bank it
      When the queue 3, 6, 2 is typed, and started by <key>
      And A rolls
      Then the game shows
        | subtotal |
        | 3        |

      Examples:
        | key   |
        | Enter |
        | Space |

  @bank-it.focus @page
  Rule: Keyboard focus can be seen
    A control looks different when the keyboard reaches it.

    Our reading: Any visible change will do, including the browser's own ring.

    @id:visible
    Scenario: Each control looks different with the focus
      Given the page is open
      Then keyboard focus is visible on the game's controls

  @bank-it.single-activation @page
  Rule: One activation is one action
    Listening for both a press and a click would roll twice, or hand the turn straight back.

    Our reading: A page may act on the press alone, and may ignore the second half of a double
    click.

    @id:once
    Scenario Outline: Roll and Hold each act once for <gesture>
      Given Roll and Hold are known to work
      And a new game of Bank it
      When Roll is activated by <gesture>
      Then the game shows
        | subtotal |
        | 0 or 4   |
      Given the game shows
        | subtotal |
        | 4        |
      When Hold is activated by <gesture>
      Then the game shows
        | active |
        | B      |

      Examples:
        | gesture |
        | a click |
        | a tap   |
        | Enter   |
        | Space   |

  @bank-it.key-repeat @page
  Rule: A held key is one action
    A browser clicks a button again and again while Enter is down, unless the page stops it.

    @id:held
    Scenario Outline: Holding <key> down on Roll, and then on Hold
      Given Roll and Hold are known to work
      And a new game of Bank it
      And Roll is activated by <key>
      And the game shows
        | subtotal |
        | 4        |
      When Roll is activated by a held <key>
      Then the game shows
        | subtotal | active |
        | 9        | A      |
      When Hold is activated by a held <key>
      Then the game shows
        | active |
        | B      |

      Examples:
        | key   |
        | Enter |
        | Space |

  @bank-it.stale-callback @page
  Rule: Nothing delayed may touch a game that has been reset or won
    A die that is still rolling must not score afterwards.

    Our reading: A page may have no animation, commit before or after it, or ignore input while it
    runs.

    @id:reset
    Scenario: Reset during a roll
      Given a new game of Bank it
      And A rolls
      When Reset is clicked while a roll may still be animating
      And a minute passes
      Then a reset or a win that showed at once still stands

    @id:win @target-20
    Scenario: A winning Hold during a roll
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And the game shows
        | subtotal | bank A |
        | 12       | 9      |
      When Hold is clicked while a roll may still be animating
      And a minute passes
      Then a reset or a win that showed at once still stands

  @bank-it.terminal-controls @page
  Rule: Roll and Hold are disabled after a win
    Reset enables them again.

    Our reading: A disabled fieldset or aria-disabled will do. A button that is hidden instead is
    not judged.

    @id:disabled-then-enabled @target-20
    Scenario: A wins with entries left, and the game is reset
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      And B rolls
      And A rolls 2 times
      And A holds
      And the game shows
        | winner |
        | A      |
      Then Roll is disabled
      And Hold is disabled
      When the game is reset
      Then Roll is enabled
      When Roll is tried
      Then Hold is enabled

    @id:either-winner @target-20
    Scenario: B wins
      Given the position
        | active | subtotal |
        | B      | 20       |
      And B holds
      And the game shows
        | winner |
        | B      |
      Then Roll is disabled
      And Hold is disabled

  @bank-it.feedback @page @queue
  Rule: Bad and missing input get visible feedback
    Someone looking at the page is told what was wrong.

    Our reading: Inline text, an alert and the browser's own validation all count. Text for screen
    readers alone does not. An empty queue may be refused, or loaded as exhausted.

    @id:invalid
    Scenario: A 7 in the queue
      When play runs into the bad entry of the queue 3, 7, 5
      Then the page has given visible feedback

    @id:missing
    Scenario: No queue at all
      When an empty queue is started, and rolled on if it loads
      Then the page has given visible feedback

  @bank-it.entry-correction @page @queue
  Rule: Correcting a bad entry lets play go on
    Roll then takes the corrected entry.

    Our reading: A page may have a control of its own for this. Otherwise the corrected queue is
    started again.

    @id:unblocks-roll
    Scenario: A 7 is corrected to a 5
      Given the roll queue 3, 5, 6
      And A rolls 2 times
      And the game shows
        | subtotal |
        | 8        |
      And play runs into the bad entry of the queue 3, 7, 6
      When the bad entry is corrected to a 5, and rolled
      Then the game shows
        | subtotal |
        | 8        |

  @bank-it.width-720 @page
  Rule: The page fits 720 px
    The document does not scroll sideways, no text is cut off, and the controls can be reached.

    Our reading: One pixel is tolerated, and a wide table may scroll in its own box.

    @id:fits
    Scenario: At 720 px, before and after a game
      Given the page is open at a width of 720 px
      Then the page does not scroll sideways
      And no text is cut off
      And the game's controls can be reached
      When a game is played, as far as the controls allow
      Then the page does not scroll sideways
      And no text is cut off

  @bank-it.width-360 @page
  Rule: The page fits 360 px
    The same holds on a small phone.

    Our reading: One pixel is tolerated, and a wide table may scroll in its own box.

    @id:fits
    Scenario: At 360 px, before and after a game
      Given the page is open at a width of 360 px
      Then the page does not scroll sideways
      And no text is cut off
      And the game's controls can be reached
      When a game is played, as far as the controls allow
      Then the page does not scroll sideways
      And no text is cut off

  @bank-it.left-aligned @page
  Rule: Prose is left-aligned
    Paragraphs start at the left edge.

    Our reading: Numbers, buttons and cards may be aligned in any way.

    @id:paragraphs
    Scenario: Paragraphs start at the left
      Given the page is open
      Then the page's prose is left-aligned

  @bank-it.unsaved @page
  Rule: Nothing of a game is saved
    It lives in the open page alone.

    Our reading: Unrelated settings may be stored, and the browser may restore a field's text.

    @id:reload
    Scenario: Reloading gives a new game
      Given a new game of Bank it
      And A rolls 2 times
      And A holds
      When the page is reloaded
      Then the game shows
        | subtotal | bank A | bank B |
        | 0        | 0      | 0      |

    @id:storage
    Scenario: Play leaves cookies and storage alone
      Given a new game of Bank it
      And what the page has stored is noted
      When a game is played, as far as the controls allow
      Then play has stored nothing
      When the page is reloaded
      Then play has stored nothing

    @id:typed-queue @queue
    Scenario: Nor is a typed queue stored
      Given a new game of Bank it
      And what the page has stored is noted
      When a game is started with the queue 3, 6, 2
      Then play has stored nothing

  @bank-it.disclosure @page
  Rule: The page says which checks it has not had
    They are source, controls, drawing, keyboard, article width, 360 px and the NOS runtime. None of
    them may be marked as passed.

    Our reading: The marks may be grouped, and a page may check other things for itself. If they are
    not found, the author may have given them elsewhere, and the rule is not tested.

    @id:seven-marks
    Scenario: Seven checks are marked as not tested
      Given the page is open
      Then the page marks the brief's seven checks as not tested

  @bank-it.attribution @page
  Rule: The page credits the game that it shortens
    That is Jenny Kraft's Pig project, which plays to 100.

    Our reading: The credit may be a link, and may be folded away.

    @id:credit
    Scenario: The author and her target are named
      Given the page is open
      Then the page credits "Jenny Kraft" and the original target
