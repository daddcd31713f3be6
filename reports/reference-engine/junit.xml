<?xml version="1.0" encoding="utf-8"?>
<testsuites name="dicespec: reference" tests="370" failures="0" errors="0" time="1.751">
  <testsuite name="bank-it.start" tests="6" failures="0" errors="0" skipped="0" time="0.474" timestamp="2027-01-05T09:45:37">
    <properties>
      <property name="implementation" value="reference 0.1.0"/>
      <property name="target" value="reference"/>
      <property name="adapter" value="python"/>
      <property name="selection" value="the whole suite"/>
      <property name="score" value="100.0 (play 100.0, ceiling 100.0)"/>
      <property name="depth" value="standard"/>
      <property name="seed" value="0"/>
      <property name="actions" value="6,164"/>
      <property name="dicespec" value="0.1.0"/>
      <property name="suite" value="cef5ace381a5"/>
      <property name="started" value="2027-01-05 09:45:37 UTC"/>
      <property name="exit code" value="0"/>
    </properties>
    <testcase classname="bank-it.start" name="bank-it.start/scores" time="0.003">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/after-another-game" time="0.002">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/die" time="0.001">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/cursor" time="0.001">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/ledger" time="0.001">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/generated" time="0.466">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.reset" tests="12" failures="0" errors="0" skipped="0" time="0.082" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/0_0_A_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/5_6_A_3" time="0.002">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/6_5_B_2" time="0.002">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/after-a-win" time="0.005">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/second-win" time="0.003">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/after-the-queue-ran-out" time="0.002">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/queue-rewound" time="0.001">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/custom-queue-rewound" time="0.063">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/face_none" time="0.001">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/cursor_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/ledger-rows_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.roll-adds" tests="16" failures="0" errors="0" skipped="0" time="0.015" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/first-rolls" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/default-queue" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_2_2" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_3_3" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_4_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_4_5_9" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_6_6" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_6_6_12" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_3_2_5" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_3_3_6" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_2_4_6" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_0_5_5" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_12_6_18" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/later-turn/A" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/later-turn/B" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.bust" tests="9" failures="0" errors="0" skipped="0" time="0.008" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_0_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_4_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_17_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_B_0_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/5_0_B_8_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/5_6_A_2_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/default-queue" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/twice-running" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.bust-keeps-banks" tests="7" failures="0" errors="0" skipped="0" time="0.008" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/0_0_A_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_0_B_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_A_3" time="0.002">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_A_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_B_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.hold-banks" tests="10" failures="0" errors="0" skipped="0" time="0.013" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_4_4_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_2_2_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_B_11_0_11" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/5_6_A_4_9_6" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/5_6_B_2_5_8" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_20_20_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/18_4_A_6_24_4" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/4_12_B_11_4_23" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.hold-passes" tests="5" failures="0" errors="0" skipped="0" time="0.005" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/0_0_A_4_B" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/0_0_B_6_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/4_11_A_2_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/4_5_B_8_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.hold-zero" tests="6" failures="0" errors="0" skipped="0" time="0.005" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-the-first-turn" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/0_0_B_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/4_0_B_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/6_5_A_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/6_5_B_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.target" tests="12" failures="0" errors="0" skipped="0" time="0.018" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_A_19_19_none" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_B_19_19_none" time="0.001">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/12_6_A_6_18_none" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_A_20_20_A" time="0.001">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_B_20_20_B" time="0.001">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/18_18_A_2_20_A" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/18_16_B_4_20_B" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/19_0_A_2_21_A" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_12_B_18_30_B" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/stated" time="0.001">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.provisional" tests="9" failures="0" errors="0" skipped="0" time="0.013" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.provisional" name="bank-it.provisional/subtotal-of-20" time="0.002">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/12_0_A_6_2_8" time="0.001">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/18_0_A_0_6_6" time="0.002">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_12_B_6_5_11" time="0.002">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_0_A_18_6_24" time="0.001">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_0_B_24_6_30" time="0.001">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/lost-to-a-1" time="0.002">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.win-keeps-turn" tests="4" failures="0" errors="0" skipped="0" time="0.004" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/loser-is-not-active/A_20" time="0.001">
    </testcase>
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/loser-is-not-active/B_24" time="0.001">
    </testcase>
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.game-over" tests="6" failures="0" errors="0" skipped="0" time="0.010" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/A_Roll_1" time="0.002">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/A_Hold_5" time="0.002">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/B_Roll_5" time="0.002">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/B_Hold_5" time="0.002">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.queue-order" tests="6" failures="0" errors="0" skipped="0" time="0.009" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/default-queue" time="0.003">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/custom-queue" time="0.001">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/hold-takes-none" time="0.001">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/hold-on-zero-takes-none" time="0.001">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/cursor" time="0.003">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.face-shown" tests="11" failures="0" errors="0" skipped="0" time="0.010" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/4_1" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/3_2" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/0_3" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/0_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/4_5" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/2_6" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/second-player" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-hold" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-rejection/7" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-rejection/2.5" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.invalid-face" tests="16" failures="0" errors="0" skipped="0" time="0.015" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/0" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/7" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/-1" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/-4" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/12" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/2.5" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/0.5" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/6.4" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/x" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/3x" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/missing" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/7,3" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/0,3" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/3,1,2,7" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/ledger" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.invalid-unconsumed" tests="7" failures="0" errors="0" skipped="0" time="0.007" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/0" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/7" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/2.5" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/x" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/missing" time="0.001">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/blocks-the-next-player" time="0.002">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.exhausted" tests="5" failures="0" errors="0" skipped="0" time="0.007" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/short-queue/3,2" time="0.002">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/short-queue/5,1" time="0.002">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/after-a-hold" time="0.001">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.exhausted-hold" tests="3" failures="0" errors="0" skipped="0" time="0.005" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/straight-away" time="0.002">
    </testcase>
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/after-a-refused-roll" time="0.003">
    </testcase>
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.ledger-rows" tests="5" failures="0" errors="0" skipped="0" time="0.009" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/rolls-and-a-bust" time="0.002">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/holds" time="0.004">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/winning-hold" time="0.002">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/hold-on-zero" time="0.001">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.ledger-snapshots" tests="4" failures="0" errors="0" skipped="0" time="0.006" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/both-banks-grow" time="0.003">
    </testcase>
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/through-a-win" time="0.002">
    </testcase>
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/through-a-bust" time="0.001">
    </testcase>
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-trace" tests="1" failures="0" errors="0" skipped="0" time="0.004" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.fixture-trace" name="bank-it.fixture-trace/action-by-action" time="0.004">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-early-hold" tests="1" failures="0" errors="0" skipped="0" time="0.001" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.fixture-early-hold" name="bank-it.fixture-early-hold/banks-9" time="0.001">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-staged" tests="1" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.fixture-staged" name="bank-it.fixture-staged/keeps-9" time="0.002">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.self-contained" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.self-contained" name="bank-it.self-contained/no-requests" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.title" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.title" name="bank-it.title/named" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.controls" tests="3" failures="0" errors="0" skipped="3" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.controls" name="bank-it.controls/present" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.controls" name="bank-it.controls/labels" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.controls" name="bank-it.controls/start-works" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.readouts" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.readouts" name="bank-it.readouts/all-found" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-label" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.fixture-label" name="bank-it.fixture-label/visible" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.keyboard" tests="5" failures="0" errors="0" skipped="5" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/tab" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/keys/Enter" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/keys/Space" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/start/Enter" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/start/Space" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.focus" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.focus" name="bank-it.focus/visible" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.single-activation" tests="4" failures="0" errors="0" skipped="4" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/a-click" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/a-tap" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/Enter" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/Space" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.key-repeat" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.key-repeat" name="bank-it.key-repeat/held/Enter" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.key-repeat" name="bank-it.key-repeat/held/Space" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.stale-callback" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.stale-callback" name="bank-it.stale-callback/reset" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.stale-callback" name="bank-it.stale-callback/win" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.terminal-controls" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.terminal-controls" name="bank-it.terminal-controls/disabled-then-enabled" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.terminal-controls" name="bank-it.terminal-controls/either-winner" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.feedback" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.feedback" name="bank-it.feedback/invalid" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.feedback" name="bank-it.feedback/missing" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.entry-correction" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.entry-correction" name="bank-it.entry-correction/unblocks-roll" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.width-720" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.width-720" name="bank-it.width-720/fits" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.width-360" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.width-360" name="bank-it.width-360/fits" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.left-aligned" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.left-aligned" name="bank-it.left-aligned/paragraphs" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.unsaved" tests="3" failures="0" errors="0" skipped="3" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/reload" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/storage" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/typed-queue" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.disclosure" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.disclosure" name="bank-it.disclosure/seven-marks" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.attribution" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.attribution" name="bank-it.attribution/credit" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.source" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.source" name="bank-it.source/review" time="0.000">
      <skipped message="no program can decide this; a person should check that code and art are original, a source plan is given, all actions take one path, and bank and subtotal are separate state">no program can decide this; a person should check that code and art are original, a source plan is given, all actions take one path, and bank and subtotal are separate state</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.drawing" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.drawing" name="bank-it.drawing/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the die and the rest of the game are drawn correctly">no program can decide this; a person should check that the die and the rest of the game are drawn correctly</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.article-width" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.article-width" name="bank-it.article-width/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the page works at the width of the article that will host it">no program can decide this; a person should check that the page works at the width of the article that will host it</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.nos-runtime" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.nos-runtime" name="bank-it.nos-runtime/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the page works in the NOS runtime">no program can decide this; a person should check that the page works in the NOS runtime</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.content" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.content" name="bank-it.content/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the article and every fixture are kept, the target of 20 is presented as a chosen variant, the queue cannot be mistaken for anything but test data, and each branch is shown and explained as an expectation of its own">no program can decide this; a person should check that the article and every fixture are kept, the target of 20 is presented as a chosen variant, the queue cannot be mistaken for anything but test data, and each branch is shown and explained as an expectation of its own</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.tests-supplied" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.tests-supplied" name="bank-it.tests-supplied/review" time="0.000">
      <skipped message="no program can decide this; a person should check that cases are supplied for a bust, bank preservation, a provisional 20, Hold on a win and on 0, invalid entries, exhaustion and Reset">no program can decide this; a person should check that cases are supplied for a bust, bank preservation, a provisional 20, Hold on a win and on 0, invalid entries, exhaustion and Reset</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.live-mode" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.live-mode" name="bank-it.live-mode/review" time="0.000">
      <skipped message="no program can decide this; a person should check that any random mode is separate from the controlled queue">no program can decide this; a person should check that any random mode is separate from the controlled queue</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.no-stakes" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.no-stakes" name="bank-it.no-stakes/review" time="0.000">
      <skipped message="no program can decide this; a person should check that there is no money, reward, betting or AI">no program can decide this; a person should check that there is no money, reward, betting or AI</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="bank-it.no-false-claims" name="bank-it.no-false-claims/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it claims no fairness, security, storage, host guarantee, certification, learning gain, approval, native file, live service or unobserved result, and leaves unsupplied evidence blank">no program can decide this; a person should check that it claims no fairness, security, storage, host guarantee, certification, learning gain, approval, native file, live service or unobserved result, and leaves unsupplied evidence blank</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.start" tests="4" failures="0" errors="0" skipped="0" time="0.499" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.start" name="pebble-pair.start/nine-empty-slots" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/after-another-game" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/no-history" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/generated" time="0.496">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.slots" tests="7" failures="0" errors="0" skipped="0" time="0.007" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/all-nine" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Dan_1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Ari_0" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Bea_4" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Cleo_-1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/not-by-correction" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.any-order" tests="2" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/backwards" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-overwrite" tests="5" failures="0" errors="0" skipped="0" time="0.005" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Ari_1_6_5" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Bea_2_1_2" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Cleo_3_3_4" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/history" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.face-accepted" tests="11" failures="0" errors="0" skipped="0" time="0.010" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/1_6_1,6" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2_5_2,5" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/3_4_3,4" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/4_3_4,3" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/5_2_5,2" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/6_1_6,1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%203_5%20_3,5" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2%20_%206_2,6" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%20%204%20%20_%20%201%20%20_4,1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-a-correction" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.face-rejected" tests="21" failures="0" errors="0" skipped="0" time="0.038" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/blank" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%20%20" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/7" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/-1" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/12" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/NaN" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/Infinity" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1.0" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/2.5" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1e0" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/+3" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/03" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0x3" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3%204" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3x" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%EF%BC%93" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%D9%A3" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-add" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-correction" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.score-sum" tests="7" failures="0" errors="0" skipped="0" time="0.006" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_1_1_2_3" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_2_3_4_7" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_1_6_1_7" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_3_4_2_6" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_2_3_5_8" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_3_6_5_11" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.score-bonus" tests="8" failures="0" errors="0" skipped="0" time="0.007" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_1_1_7" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_2_2_9" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_3_3_11" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_1_4_13" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_2_5_15" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_3_6_17" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/padded-double" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.totals" tests="5" failures="0" errors="0" skipped="0" time="0.007" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/complete-game" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/with-bonuses" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/extremes" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/partial" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.missing-not-zero" tests="4" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/empty-sheet" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/gaps" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/after-undo" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.bounds" tests="1" failures="0" errors="0" skipped="0" time="0.010" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.bounds" name="pebble-pair.bounds/both-ends" time="0.010">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.completion" tests="6" failures="0" errors="0" skipped="0" time="0.009" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Ari_1_2_3_Bea_Cleo" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Bea_2_1_3_Cleo_Ari" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Cleo_3_1_2_Ari_Bea" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/one-player-finished" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/corrections-are-not-turns" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.winner" tests="5" failures="0" errors="0" skipped="0" time="0.009" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Ari_Cleo_Bea" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Bea_Ari_Cleo" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Cleo_Bea_Ari" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/tie-for-second" time="0.003">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.joint-winners" tests="5" failures="0" errors="0" skipped="0" time="0.008" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Ari_Bea_Cleo" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Bea_Cleo_Ari" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Cleo_Ari_Bea" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/three-way" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.recomputed" tests="5" failures="0" errors="0" skipped="0" time="0.010" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-correction" time="0.003">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-lost-bonus" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-undo" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-reset" time="0.003">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.correction" tests="5" failures="0" errors="0" skipped="0" time="0.006" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/one-turn-only" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/finished-game" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/5_4" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/3_6" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.same-faces" tests="6" failures="0" errors="0" skipped="0" time="0.008" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/4_3" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/%204_3%20" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/6_1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/1_1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/swapped" time="0.004">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo" tests="8" failures="0" errors="0" skipped="0" time="0.008" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/an-add" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-only-turn" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-ninth-turn" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/a-correction" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/after-an-undo" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/second-step" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/on-offer" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo-empty" tests="4" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/changes-nothing" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-at-the-start" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-again" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-redo" tests="3" failures="0" errors="0" skipped="0" time="0.003" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-an-add" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-a-correction" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset" tests="4" failures="0" errors="0" skipped="0" time="0.004" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/full-sheet" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/one-turn" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/on-offer" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-undo" tests="2" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/several-turns" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-empty" tests="4" failures="0" errors="0" skipped="0" time="0.004" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-at-the-start" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-with-history" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/no-step" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixture-game" tests="1" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.fixture-game" name="pebble-pair.fixture-game/nine-turns" time="0.002">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixture-correction" tests="1" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.fixture-correction" name="pebble-pair.fixture-correction/correct-then-undo" time="0.002">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.offline" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.offline" name="pebble-pair.offline/local-file" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.unsaved-warning" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.unsaved-warning" name="pebble-pair.unsaved-warning/on-show" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.entry-form" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/button" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/commits" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.row-add" tests="3" failures="0" errors="0" skipped="3" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/offered" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/still-offered" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/leads-to-its-slot" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.edit-lock" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/locked" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/typing-is-not-saving" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.edit-cancel" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.edit-cancel" name="pebble-pair.edit-cancel/no-change" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo-discards-input" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/draft" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/open-edit" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-asks" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.reset-asks" name="pebble-pair.reset-asks/two-answers" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-keep" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/all-kept" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/open-edit" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reload" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.reload" name="pebble-pair.reload/empty" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.page-show" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/back-and-forward" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/event" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.native-controls" tests="2" failures="0" errors="0" skipped="2" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/at-the-start" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/during-an-edit" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.text-only" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.text-only" name="pebble-pair.text-only/markup" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.focus" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.focus" name="pebble-pair.focus/visible" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.javascript-off" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.javascript-off" name="pebble-pair.javascript-off/explained" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-import" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.no-import" name="pebble-pair.no-import/no-control" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-stored-totals" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.no-stored-totals" name="pebble-pair.no-stored-totals/after-a-game" time="0.000">
      <skipped message="this rule is about a page in a browser, and the target is an engine">this rule is about a page in a browser, and the target is an engine</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixed-rules" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.fixed-rules" name="pebble-pair.fixed-rules/review" time="0.000">
      <skipped message="no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source">no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.faces-only" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.faces-only" name="pebble-pair.faces-only/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the application stores faces alone and derives the rest">no program can decide this; a person should check that the application stores faces alone and derives the rest</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fiction" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.fiction" name="pebble-pair.fiction/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data">no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.adaptation" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.adaptation" name="pebble-pair.adaptation/review" time="0.000">
      <skipped message="no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references">no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.assistive-technology" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.assistive-technology" name="pebble-pair.assistive-technology/review" time="0.000">
      <skipped message="no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology">no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:37">
    <testcase classname="pebble-pair.no-false-claims" name="pebble-pair.no-false-claims/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence">no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence</skipped>
    </testcase>
  </testsuite>
</testsuites>
