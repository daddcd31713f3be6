Feature: For a person to judge
  No program can decide these rules, so they are always reported as not tested.

  @bank-it.source @manual
  Rule: The source is original and has one action path
    It comes with a plan, and keeps bank and subtotal as separate state.

    @id:review
    Scenario: Read the source
      Then a person should check that code and art are original, a source plan is given, all actions take one path, and bank and subtotal are separate state

  @bank-it.drawing @manual
  Rule: The drawing is right
    The brief names a drawing check without defining it.

    @id:review
    Scenario: Look at the drawing
      Then a person should check that the die and the rest of the game are drawn correctly

  @bank-it.article-width @manual
  Rule: It works at the width of the host article
    That width belongs to the site that embeds the page.

    @id:review
    Scenario: Open it inside the article
      Then a person should check that the page works at the width of the article that will host it

  @bank-it.nos-runtime @manual
  Rule: It works in the NOS runtime
    The brief names this runtime and says nothing more about it.

    @id:review
    Scenario: Run it there
      Then a person should check that the page works in the NOS runtime

  @bank-it.content @manual
  Rule: The teaching content is complete
    It is in US English and a restrained layout, with each record explained where it stands.

    @id:review
    Scenario: Read the page against the brief
      Then a person should check that the article and every fixture are kept, the target of 20 is presented as a chosen variant, the queue cannot be mistaken for anything but test data, and each branch is shown and explained as an expectation of its own

  @bank-it.tests-supplied @manual
  Rule: Test cases come with the page
    They are for the reader to run in the proper environment.

    @id:review
    Scenario: Look for the cases
      Then a person should check that cases are supplied for a bust, bank preservation, a provisional 20, Hold on a win and on 0, invalid entries, exhaustion and Reset

  @bank-it.live-mode @manual
  Rule: Random play is kept apart from the queue
    It must never draw on the test data, or add to it.

    Our reading: No random mode is required.

    @id:review
    Scenario: Look for a random mode
      Then a person should check that any random mode is separate from the controlled queue

  @bank-it.no-stakes @manual
  Rule: Nothing is at stake
    This is a teaching game.

    @id:review
    Scenario: Look for stakes
      Then a person should check that there is no money, reward, betting or AI

  @bank-it.no-false-claims @manual
  Rule: It claims nothing that was not observed
    A page says only what someone has seen to be true.

    Our reading: Keywords cannot show this: an honest page mentions fairness in order to disclaim
    it.

    @id:review
    Scenario: Read the claims
      Then a person should check that it claims no fairness, security, storage, host guarantee, certification, learning gain, approval, native file, live service or unobserved result, and leaves unsupplied evidence blank
