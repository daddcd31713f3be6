Feature: Beyond the written examples
  Each row is a check of the rule that it names. A referee judges every action of these games.

  @id:generated @standard @each-rule
  Scenario Outline: Generated games keep the <rule> rule
    Then the rule holds in generated games

    Examples:
      | rule             |
      | start            |
      | slots            |
      | any-order        |
      | no-overwrite     |
      | face-accepted    |
      | face-rejected    |
      | score-sum        |
      | score-bonus      |
      | totals           |
      | missing-not-zero |
      | completion       |
      | winner           |
      | joint-winners    |
      | recomputed       |
      | correction       |
      | same-faces       |
      | undo             |
      | undo-empty       |
      | no-redo          |
      | reset            |
      | reset-undo       |
      | reset-empty      |

  @id:exhaustive @exhaustive @each-rule
  Scenario Outline: Every transition keeps the <rule> rule
    Then the rule holds in every transition

    Examples:
      | rule             |
      | start            |
      | slots            |
      | any-order        |
      | no-overwrite     |
      | face-accepted    |
      | face-rejected    |
      | score-sum        |
      | score-bonus      |
      | totals           |
      | missing-not-zero |
      | completion       |
      | winner           |
      | joint-winners    |
      | recomputed       |
      | correction       |
      | same-faces       |
      | undo             |
      | undo-empty       |
      | no-redo          |
      | reset            |
      | reset-undo       |
      | reset-empty      |
