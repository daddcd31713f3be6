Feature: Beyond the written examples
  Each row is a check of the rule that it names. A referee judges every action of these games.

  @id:generated @standard @each-rule
  Scenario Outline: Generated games keep the <rule> rule
    Then the rule holds in generated games

    Examples:
      | rule               |
      | start              |
      | reset              |
      | roll-adds          |
      | bust               |
      | bust-keeps-banks   |
      | hold-banks         |
      | hold-passes        |
      | hold-zero          |
      | target             |
      | provisional        |
      | win-keeps-turn     |
      | game-over          |
      | queue-order        |
      | face-shown         |
      | invalid-face       |
      | invalid-unconsumed |
      | exhausted          |
      | exhausted-hold     |
      | ledger-rows        |
      | ledger-snapshots   |

  @id:exhaustive @exhaustive @each-rule @target-20
  Scenario Outline: Every transition keeps the <rule> rule
    Then the rule holds in every transition

    Examples:
      | rule             |
      | start            |
      | roll-adds        |
      | bust             |
      | bust-keeps-banks |
      | hold-banks       |
      | hold-passes      |
      | hold-zero        |
      | target           |
      | provisional      |
      | win-keeps-turn   |
      | game-over        |
      | queue-order      |
      | face-shown       |
      | ledger-rows      |
      | ledger-snapshots |
