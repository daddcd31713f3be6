<?xml version="1.0" encoding="utf-8"?>
<testsuites name="dicespec: reference_engine/pages/bank-it.html" tests="205" failures="0" errors="0" time="14.980">
  <testsuite name="bank-it.start" tests="6" failures="0" errors="0" skipped="0" time="2.064" timestamp="2027-01-05T09:45:39">
    <properties>
      <property name="implementation" value="reference_engine/pages/bank-it.html"/>
      <property name="target" value="reference_engine/pages/bank-it.html"/>
      <property name="adapter" value="page"/>
      <property name="browser" value="Chromium 156.0.8078.159"/>
      <property name="browser sandbox" value="off"/>
      <property name="sha256 of the work" value="25e39532187e0d7636e0304a1e9c3e553dd53a05fc9b8e5251b26a604f290fa2"/>
      <property name="selection" value="the whole suite"/>
      <property name="score" value="100.0 (play 100.0, page 100.0, ceiling 100.0)"/>
      <property name="depth" value="standard"/>
      <property name="seed" value="0"/>
      <property name="actions" value="1,036"/>
      <property name="dicespec" value="0.1.0"/>
      <property name="suite" value="cef5ace381a5"/>
      <property name="started" value="2027-01-05 09:45:39 UTC"/>
      <property name="exit code" value="0"/>
    </properties>
    <testcase classname="bank-it.start" name="bank-it.start/scores" time="0.003">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/after-another-game" time="0.089">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/die" time="0.001">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/cursor" time="0.000">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/ledger" time="0.000">
    </testcase>
    <testcase classname="bank-it.start" name="bank-it.start/generated" time="1.971">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.reset" tests="12" failures="0" errors="0" skipped="0" time="0.722" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/0_0_A_4" time="0.038">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/5_6_A_3" time="0.089">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/6_5_B_2" time="0.102">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/after-a-win" time="0.112">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/second-win" time="0.122">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/after-the-queue-ran-out" time="0.116">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/queue-rewound" time="0.033">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/custom-queue-rewound" time="0.074">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/face_none" time="0.033">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/cursor_0" time="0.002">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/ledger-rows_0" time="0.001">
    </testcase>
    <testcase classname="bank-it.reset" name="bank-it.reset/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.roll-adds" tests="16" failures="0" errors="0" skipped="0" time="0.708" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/first-rolls" time="0.048">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/default-queue" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_2_2" time="0.039">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_3_3" time="0.040">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_4_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_4_5_9" time="0.001">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_6_6" time="0.044">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_6_6_12" time="0.049">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_3_2_5" time="0.052">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_3_3_6" time="0.075">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_2_4_6" time="0.056">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_0_5_5" time="0.040">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_12_6_18" time="0.070">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/later-turn/A" time="0.105">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/later-turn/B" time="0.087">
    </testcase>
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.bust" tests="9" failures="0" errors="0" skipped="0" time="0.366" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_0_B" time="0.040">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_4_B" time="0.045">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_17_B" time="0.066">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_B_0_A" time="0.058">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/5_0_B_8_A" time="0.079">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/5_6_A_2_B" time="0.075">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/default-queue" time="0.002">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/twice-running" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust" name="bank-it.bust/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.bust-keeps-banks" tests="7" failures="0" errors="0" skipped="0" time="0.590" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/0_0_A_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_0_B_0" time="0.063">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_A_3" time="0.089">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_A_0" time="0.073">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_B_4" time="0.309">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/default-queue" time="0.055">
    </testcase>
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.hold-banks" tests="10" failures="0" errors="0" skipped="0" time="0.725" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_4_4_0" time="0.003">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_2_2_0" time="0.045">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_B_11_0_11" time="0.071">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/5_6_A_4_9_6" time="0.092">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/5_6_B_2_5_8" time="0.109">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_20_20_0" time="0.089">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/18_4_A_6_24_4" time="0.119">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/4_12_B_11_4_23" time="0.129">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/default-queue" time="0.068">
    </testcase>
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.hold-passes" tests="5" failures="0" errors="0" skipped="0" time="0.318" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/0_0_A_4_B" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/0_0_B_6_A" time="0.067">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/4_11_A_2_B" time="0.104">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/4_5_B_8_A" time="0.145">
    </testcase>
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.hold-zero" tests="6" failures="0" errors="0" skipped="0" time="0.223" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-the-first-turn" time="0.020">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/0_0_B_A" time="0.048">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/4_0_B_A" time="0.002">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/6_5_A_B" time="0.081">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/6_5_B_A" time="0.072">
    </testcase>
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.target" tests="12" failures="0" errors="0" skipped="0" time="0.981" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_A_19_19_none" time="0.076">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_B_19_19_none" time="0.096">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/12_6_A_6_18_none" time="0.095">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_A_20_20_A" time="0.002">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_B_20_20_B" time="0.103">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/18_18_A_2_20_A" time="0.155">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/18_16_B_4_20_B" time="0.164">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/19_0_A_2_21_A" time="0.121">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_12_B_18_30_B" time="0.157">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/default-queue" time="0.011">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/stated" time="0.001">
    </testcase>
    <testcase classname="bank-it.target" name="bank-it.target/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.provisional" tests="9" failures="0" errors="0" skipped="0" time="0.601" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.provisional" name="bank-it.provisional/subtotal-of-20" time="0.088">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/default-queue" time="0.011">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/12_0_A_6_2_8" time="0.090">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/18_0_A_0_6_6" time="0.086">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_12_B_6_5_11" time="0.094">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_0_A_18_6_24" time="0.059">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_0_B_24_6_30" time="0.088">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/lost-to-a-1" time="0.085">
    </testcase>
    <testcase classname="bank-it.provisional" name="bank-it.provisional/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.win-keeps-turn" tests="4" failures="0" errors="0" skipped="0" time="0.158" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/loser-is-not-active/A_20" time="0.002">
    </testcase>
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/loser-is-not-active/B_24" time="0.091">
    </testcase>
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/default-queue" time="0.065">
    </testcase>
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.game-over" tests="6" failures="0" errors="0" skipped="0" time="0.258" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/A_Roll_1" time="0.066">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/A_Hold_5" time="0.098">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/B_Roll_5" time="0.088">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/B_Hold_5" time="0.002">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/default-queue" time="0.004">
    </testcase>
    <testcase classname="bank-it.game-over" name="bank-it.game-over/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.queue-order" tests="6" failures="0" errors="0" skipped="0" time="0.111" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/default-queue" time="0.003">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/custom-queue" time="0.068">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/hold-takes-none" time="0.003">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/hold-on-zero-takes-none" time="0.035">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/cursor" time="0.002">
    </testcase>
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.face-shown" tests="11" failures="0" errors="0" skipped="0" time="0.291" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/4_1" time="0.007">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/3_2" time="0.049">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/0_3" time="0.005">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/0_4" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/4_5" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/2_6" time="0.050">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/second-player" time="0.002">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-hold" time="0.001">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-rejection/7" time="0.093">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-rejection/2.5" time="0.082">
    </testcase>
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.invalid-face" tests="16" failures="0" errors="0" skipped="0" time="1.062" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/0" time="0.049">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/7" time="0.050">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/-1" time="0.051">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/-4" time="0.049">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/12" time="0.047">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/2.5" time="0.044">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/0.5" time="0.045">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/6.4" time="0.193">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/x" time="0.063">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/3x" time="0.048">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/missing" time="0.175">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/7,3" time="0.075">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/0,3" time="0.078">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/3,1,2,7" time="0.066">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/ledger" time="0.029">
    </testcase>
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.invalid-unconsumed" tests="7" failures="0" errors="0" skipped="0" time="0.453" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/0" time="0.063">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/7" time="0.066">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/2.5" time="0.060">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/x" time="0.064">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/missing" time="0.064">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/blocks-the-next-player" time="0.136">
    </testcase>
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.exhausted" tests="5" failures="0" errors="0" skipped="0" time="0.222" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/default-queue" time="0.005">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/short-queue/3,2" time="0.080">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/short-queue/5,1" time="0.081">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/after-a-hold" time="0.056">
    </testcase>
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.exhausted-hold" tests="3" failures="0" errors="0" skipped="0" time="0.186" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/straight-away" time="0.086">
    </testcase>
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/after-a-refused-roll" time="0.100">
    </testcase>
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.ledger-rows" tests="5" failures="0" errors="0" skipped="0" time="0.122" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/rolls-and-a-bust" time="0.002">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/holds" time="0.116">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/winning-hold" time="0.003">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/hold-on-zero" time="0.001">
    </testcase>
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.ledger-snapshots" tests="4" failures="0" errors="0" skipped="0" time="0.072" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/both-banks-grow" time="0.003">
    </testcase>
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/through-a-win" time="0.027">
    </testcase>
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/through-a-bust" time="0.042">
    </testcase>
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-trace" tests="1" failures="0" errors="0" skipped="0" time="0.004" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.fixture-trace" name="bank-it.fixture-trace/action-by-action" time="0.004">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-early-hold" tests="1" failures="0" errors="0" skipped="0" time="0.001" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.fixture-early-hold" name="bank-it.fixture-early-hold/banks-9" time="0.001">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-staged" tests="1" failures="0" errors="0" skipped="0" time="0.081" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.fixture-staged" name="bank-it.fixture-staged/keeps-9" time="0.081">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.self-contained" tests="1" failures="0" errors="0" skipped="0" time="0.085" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.self-contained" name="bank-it.self-contained/no-requests" time="0.085">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.title" tests="1" failures="0" errors="0" skipped="0" time="0.001" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.title" name="bank-it.title/named" time="0.001">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.controls" tests="3" failures="0" errors="0" skipped="0" time="0.005" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.controls" name="bank-it.controls/present" time="0.004">
    </testcase>
    <testcase classname="bank-it.controls" name="bank-it.controls/labels" time="0.001">
    </testcase>
    <testcase classname="bank-it.controls" name="bank-it.controls/start-works" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.readouts" tests="1" failures="0" errors="0" skipped="0" time="0.003" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.readouts" name="bank-it.readouts/all-found" time="0.003">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.fixture-label" tests="1" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.fixture-label" name="bank-it.fixture-label/visible" time="0.002">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.keyboard" tests="5" failures="0" errors="0" skipped="0" time="0.290" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/tab" time="0.061">
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/keys/Enter" time="0.064">
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/keys/Space" time="0.078">
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/start/Enter" time="0.046">
    </testcase>
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/start/Space" time="0.041">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.focus" tests="1" failures="0" errors="0" skipped="0" time="0.271" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.focus" name="bank-it.focus/visible" time="0.271">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.single-activation" tests="4" failures="0" errors="0" skipped="0" time="0.392" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/a-click" time="0.114">
    </testcase>
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/a-tap" time="0.190">
    </testcase>
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/Enter" time="0.049">
    </testcase>
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/Space" time="0.039">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.key-repeat" tests="2" failures="0" errors="0" skipped="0" time="0.130" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.key-repeat" name="bank-it.key-repeat/held/Enter" time="0.065">
    </testcase>
    <testcase classname="bank-it.key-repeat" name="bank-it.key-repeat/held/Space" time="0.065">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.stale-callback" tests="2" failures="0" errors="0" skipped="0" time="0.127" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.stale-callback" name="bank-it.stale-callback/reset" time="0.044">
    </testcase>
    <testcase classname="bank-it.stale-callback" name="bank-it.stale-callback/win" time="0.083">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.terminal-controls" tests="2" failures="0" errors="0" skipped="0" time="0.018" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.terminal-controls" name="bank-it.terminal-controls/disabled-then-enabled" time="0.004">
    </testcase>
    <testcase classname="bank-it.terminal-controls" name="bank-it.terminal-controls/either-winner" time="0.014">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.feedback" tests="2" failures="0" errors="0" skipped="0" time="0.054" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.feedback" name="bank-it.feedback/invalid" time="0.007">
    </testcase>
    <testcase classname="bank-it.feedback" name="bank-it.feedback/missing" time="0.047">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.entry-correction" tests="1" failures="0" errors="0" skipped="0" time="0.130" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.entry-correction" name="bank-it.entry-correction/unblocks-roll" time="0.130">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.width-720" tests="1" failures="0" errors="0" skipped="0" time="0.169" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.width-720" name="bank-it.width-720/fits" time="0.169">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.width-360" tests="1" failures="0" errors="0" skipped="0" time="0.143" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.width-360" name="bank-it.width-360/fits" time="0.143">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.left-aligned" tests="1" failures="0" errors="0" skipped="0" time="0.021" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.left-aligned" name="bank-it.left-aligned/paragraphs" time="0.021">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.unsaved" tests="3" failures="0" errors="0" skipped="0" time="0.280" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/reload" time="0.093">
    </testcase>
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/storage" time="0.130">
    </testcase>
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/typed-queue" time="0.057">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.disclosure" tests="1" failures="0" errors="0" skipped="0" time="0.003" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.disclosure" name="bank-it.disclosure/seven-marks" time="0.003">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.attribution" tests="1" failures="0" errors="0" skipped="0" time="0.001" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.attribution" name="bank-it.attribution/credit" time="0.001">
    </testcase>
  </testsuite>
  <testsuite name="bank-it.source" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.source" name="bank-it.source/review" time="0.001">
      <skipped message="no program can decide this; a person should check that code and art are original, a source plan is given, all actions take one path, and bank and subtotal are separate state">no program can decide this; a person should check that code and art are original, a source plan is given, all actions take one path, and bank and subtotal are separate state</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.drawing" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.drawing" name="bank-it.drawing/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the die and the rest of the game are drawn correctly">no program can decide this; a person should check that the die and the rest of the game are drawn correctly</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.article-width" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.article-width" name="bank-it.article-width/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the page works at the width of the article that will host it">no program can decide this; a person should check that the page works at the width of the article that will host it</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.nos-runtime" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.nos-runtime" name="bank-it.nos-runtime/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the page works in the NOS runtime">no program can decide this; a person should check that the page works in the NOS runtime</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.content" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.content" name="bank-it.content/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the article and every fixture are kept, the target of 20 is presented as a chosen variant, the queue cannot be mistaken for anything but test data, and each branch is shown and explained as an expectation of its own">no program can decide this; a person should check that the article and every fixture are kept, the target of 20 is presented as a chosen variant, the queue cannot be mistaken for anything but test data, and each branch is shown and explained as an expectation of its own</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.tests-supplied" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.tests-supplied" name="bank-it.tests-supplied/review" time="0.000">
      <skipped message="no program can decide this; a person should check that cases are supplied for a bust, bank preservation, a provisional 20, Hold on a win and on 0, invalid entries, exhaustion and Reset">no program can decide this; a person should check that cases are supplied for a bust, bank preservation, a provisional 20, Hold on a win and on 0, invalid entries, exhaustion and Reset</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.live-mode" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.live-mode" name="bank-it.live-mode/review" time="0.000">
      <skipped message="no program can decide this; a person should check that any random mode is separate from the controlled queue">no program can decide this; a person should check that any random mode is separate from the controlled queue</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.no-stakes" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.no-stakes" name="bank-it.no-stakes/review" time="0.000">
      <skipped message="no program can decide this; a person should check that there is no money, reward, betting or AI">no program can decide this; a person should check that there is no money, reward, betting or AI</skipped>
    </testcase>
  </testsuite>
  <testsuite name="bank-it.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:39">
    <testcase classname="bank-it.no-false-claims" name="bank-it.no-false-claims/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it claims no fairness, security, storage, host guarantee, certification, learning gain, approval, native file, live service or unobserved result, and leaves unsupplied evidence blank">no program can decide this; a person should check that it claims no fairness, security, storage, host guarantee, certification, learning gain, approval, native file, live service or unobserved result, and leaves unsupplied evidence blank</skipped>
    </testcase>
  </testsuite>
</testsuites>
