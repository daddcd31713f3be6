<?xml version="1.0" encoding="utf-8"?>
<testsuites name="dicespec: reference_engine/pages/bank-it.html" tests="197" failures="0" errors="0" time="42.315">
  <testsuite name="bank-it.start" tests="6" failures="0" errors="0" skipped="0" time="6.011" timestamp="2026-12-26T07:21:32">
    <properties>
      <property name="implementation" value="reference_engine/pages/bank-it.html" />
      <property name="target" value="reference_engine/pages/bank-it.html" />
      <property name="adapter" value="page" />
      <property name="browser" value="Chromium 156.0.8078.159" />
      <property name="page sha256" value="7486fa69baab610f6c0cb92fd2e82ad85bfb76b8fe08c9a0845e27e843f8d104" />
      <property name="selection" value="the whole suite" />
      <property name="depth" value="standard" />
      <property name="seed" value="0" />
      <property name="actions" value="963" />
      <property name="dicespec" value="0.1.0" />
      <property name="suite" value="13e39e8959aa" />
      <property name="started" value="2026-12-26 07:21:32 UTC" />
      <property name="exit code" value="0" />
    </properties>
    <testcase classname="bank-it.start" name="bank-it.start/scores" time="0.073" />
    <testcase classname="bank-it.start" name="bank-it.start/after-another-game" time="0.563" />
    <testcase classname="bank-it.start" name="bank-it.start/die" time="0.062" />
    <testcase classname="bank-it.start" name="bank-it.start/cursor" time="0.070" />
    <testcase classname="bank-it.start" name="bank-it.start/ledger" time="0.090" />
    <testcase classname="bank-it.start" name="bank-it.start/generated" time="5.153" />
  </testsuite>
  <testsuite name="bank-it.reset" tests="11" failures="0" errors="0" skipped="0" time="1.844" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/0_0_A_4" time="0.096" />
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/5_6_A_3" time="0.276" />
    <testcase classname="bank-it.reset" name="bank-it.reset/mid-turn/6_5_B_2" time="0.213" />
    <testcase classname="bank-it.reset" name="bank-it.reset/after-a-win" time="0.239" />
    <testcase classname="bank-it.reset" name="bank-it.reset/after-the-queue-ran-out" time="0.277" />
    <testcase classname="bank-it.reset" name="bank-it.reset/queue-rewound" time="0.127" />
    <testcase classname="bank-it.reset" name="bank-it.reset/custom-queue-rewound" time="0.200" />
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/face_none" time="0.123" />
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/cursor_0" time="0.128" />
    <testcase classname="bank-it.reset" name="bank-it.reset/clears/ledger-rows_0" time="0.164" />
    <testcase classname="bank-it.reset" name="bank-it.reset/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.roll-adds" tests="15" failures="0" errors="0" skipped="0" time="2.856" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/first-rolls" time="0.143" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_2_2" time="0.110" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_3_3" time="0.149" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_4_4" time="0.097" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_4_5_9" time="0.116" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_0_6_6" time="0.146" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/A_6_6_12" time="0.180" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_3_2_5" time="0.246" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_3_3_6" time="0.555" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_2_4_6" time="0.184" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_0_5_5" time="0.147" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/each-face/B_12_6_18" time="0.187" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/later-turn/A" time="0.325" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/later-turn/B" time="0.269" />
    <testcase classname="bank-it.roll-adds" name="bank-it.roll-adds/generated" time="0.002" />
  </testsuite>
  <testsuite name="bank-it.bust" tests="8" failures="0" errors="0" skipped="0" time="1.260" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_0_B" time="0.113" />
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_4_B" time="0.137" />
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_A_17_B" time="0.173" />
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/0_0_B_0_A" time="0.136" />
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/5_0_B_8_A" time="0.305" />
    <testcase classname="bank-it.bust" name="bank-it.bust/passes-the-turn/5_6_A_2_B" time="0.245" />
    <testcase classname="bank-it.bust" name="bank-it.bust/twice-running" time="0.150" />
    <testcase classname="bank-it.bust" name="bank-it.bust/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.bust-keeps-banks" tests="7" failures="0" errors="0" skipped="0" time="1.258" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/0_0_A_4" time="0.140" />
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_0_B_0" time="0.137" />
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_A_3" time="0.278" />
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_A_0" time="0.186" />
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/banks-stay/6_5_B_4" time="0.247" />
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/default-queue" time="0.269" />
    <testcase classname="bank-it.bust-keeps-banks" name="bank-it.bust-keeps-banks/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.hold-banks" tests="10" failures="0" errors="0" skipped="0" time="1.993" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_4_4_0" time="0.088" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_2_2_0" time="0.126" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_B_11_0_11" time="0.196" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/5_6_A_4_9_6" time="0.292" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/5_6_B_2_5_8" time="0.291" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/0_0_A_20_20_0" time="0.170" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/18_4_A_6_24_4" time="0.286" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/adds-to-the-bank/4_12_B_11_4_23" time="0.390" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/default-queue" time="0.153" />
    <testcase classname="bank-it.hold-banks" name="bank-it.hold-banks/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.hold-passes" tests="5" failures="0" errors="0" skipped="0" time="0.798" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/0_0_A_4_B" time="0.084" />
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/0_0_B_6_A" time="0.135" />
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/4_11_A_2_B" time="0.250" />
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/other-player-is-next/4_5_B_8_A" time="0.328" />
    <testcase classname="bank-it.hold-passes" name="bank-it.hold-passes/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.hold-zero" tests="6" failures="0" errors="0" skipped="0" time="0.884" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-the-first-turn" time="0.085" />
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/0_0_B_A" time="0.147" />
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/4_0_B_A" time="0.142" />
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/6_5_A_B" time="0.209" />
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/on-a-later-turn/6_5_B_A" time="0.300" />
    <testcase classname="bank-it.hold-zero" name="bank-it.hold-zero/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.target" tests="12" failures="0" errors="0" skipped="0" time="2.912" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_A_19_19_none" time="0.184" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_B_19_19_none" time="0.198" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/12_6_A_6_18_none" time="0.240" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_A_20_20_A" time="0.254" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_0_B_20_20_B" time="0.167" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/18_18_A_2_20_A" time="0.344" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/18_16_B_4_20_B" time="0.453" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/19_0_A_2_21_A" time="0.303" />
    <testcase classname="bank-it.target" name="bank-it.target/winning-hold/0_12_B_18_30_B" time="0.429" />
    <testcase classname="bank-it.target" name="bank-it.target/default-queue" time="0.256" />
    <testcase classname="bank-it.target" name="bank-it.target/stated" time="0.083" />
    <testcase classname="bank-it.target" name="bank-it.target/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.provisional" tests="9" failures="0" errors="0" skipped="0" time="2.202" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.provisional" name="bank-it.provisional/subtotal-of-20" time="0.198" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/default-queue" time="0.318" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/12_0_A_6_2_8" time="0.549" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/18_0_A_0_6_6" time="0.230" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_12_B_6_5_11" time="0.246" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_0_A_18_6_24" time="0.242" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/bank-plus-subtotal/0_0_B_24_6_30" time="0.223" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/lost-to-a-1" time="0.195" />
    <testcase classname="bank-it.provisional" name="bank-it.provisional/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.win-keeps-turn" tests="4" failures="0" errors="0" skipped="0" time="0.728" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/loser-is-not-active/A_20" time="0.200" />
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/loser-is-not-active/B_24" time="0.276" />
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/default-queue" time="0.251" />
    <testcase classname="bank-it.win-keeps-turn" name="bank-it.win-keeps-turn/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.game-over" tests="6" failures="0" errors="0" skipped="0" time="1.109" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/A_Roll_1" time="0.214" />
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/A_Hold_5" time="0.233" />
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/B_Roll_5" time="0.226" />
    <testcase classname="bank-it.game-over" name="bank-it.game-over/after-a-win/B_Hold_5" time="0.216" />
    <testcase classname="bank-it.game-over" name="bank-it.game-over/default-queue" time="0.219" />
    <testcase classname="bank-it.game-over" name="bank-it.game-over/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.queue-order" tests="6" failures="0" errors="0" skipped="0" time="0.630" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/default-queue" time="0.219" />
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/custom-queue" time="0.128" />
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/hold-takes-none" time="0.087" />
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/hold-on-zero-takes-none" time="0.093" />
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/cursor" time="0.102" />
    <testcase classname="bank-it.queue-order" name="bank-it.queue-order/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.face-shown" tests="11" failures="0" errors="0" skipped="0" time="1.299" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/4_1" time="0.132" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/3_2" time="0.164" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/0_3" time="0.094" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/0_4" time="0.070" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/4_5" time="0.099" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/each-face/2_6" time="0.114" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/second-player" time="0.110" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-hold" time="0.093" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-rejection/7" time="0.126" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/after-a-rejection/2.5" time="0.296" />
    <testcase classname="bank-it.face-shown" name="bank-it.face-shown/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.invalid-face" tests="16" failures="0" errors="0" skipped="0" time="2.896" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/0" time="0.137" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/7" time="0.129" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/-1" time="0.110" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/-4" time="0.205" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/12" time="0.311" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/2.5" time="0.140" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/0.5" time="0.208" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/6.4" time="0.192" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/x" time="0.232" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/3x" time="0.173" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/mid-turn/missing" time="0.286" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/7,3" time="0.437" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/0,3" time="0.099" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/elsewhere/3,1,2,7" time="0.127" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/ledger" time="0.109" />
    <testcase classname="bank-it.invalid-face" name="bank-it.invalid-face/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.invalid-unconsumed" tests="7" failures="0" errors="0" skipped="0" time="0.986" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/0" time="0.148" />
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/7" time="0.178" />
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/2.5" time="0.138" />
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/x" time="0.142" />
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/keeps-blocking/missing" time="0.134" />
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/blocks-the-next-player" time="0.245" />
    <testcase classname="bank-it.invalid-unconsumed" name="bank-it.invalid-unconsumed/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.exhausted" tests="5" failures="0" errors="0" skipped="0" time="0.723" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/default-queue" time="0.177" />
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/short-queue/3,2" time="0.182" />
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/short-queue/5,1" time="0.221" />
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/after-a-hold" time="0.142" />
    <testcase classname="bank-it.exhausted" name="bank-it.exhausted/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.exhausted-hold" tests="3" failures="0" errors="0" skipped="0" time="0.433" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/straight-away" time="0.163" />
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/after-a-refused-roll" time="0.269" />
    <testcase classname="bank-it.exhausted-hold" name="bank-it.exhausted-hold/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.ledger-rows" tests="5" failures="0" errors="0" skipped="0" time="0.594" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/rolls-and-a-bust" time="0.091" />
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/holds" time="0.211" />
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/winning-hold" time="0.195" />
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/hold-on-zero" time="0.096" />
    <testcase classname="bank-it.ledger-rows" name="bank-it.ledger-rows/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.ledger-snapshots" tests="4" failures="0" errors="0" skipped="0" time="0.564" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/both-banks-grow" time="0.243" />
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/through-a-win" time="0.174" />
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/through-a-bust" time="0.146" />
    <testcase classname="bank-it.ledger-snapshots" name="bank-it.ledger-snapshots/generated" time="0.001" />
  </testsuite>
  <testsuite name="bank-it.fixture-trace" tests="1" failures="0" errors="0" skipped="0" time="0.188" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.fixture-trace" name="bank-it.fixture-trace/action-by-action" time="0.188" />
  </testsuite>
  <testsuite name="bank-it.fixture-early-hold" tests="1" failures="0" errors="0" skipped="0" time="0.090" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.fixture-early-hold" name="bank-it.fixture-early-hold/banks-9" time="0.090" />
  </testsuite>
  <testsuite name="bank-it.fixture-staged" tests="1" failures="0" errors="0" skipped="0" time="0.193" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.fixture-staged" name="bank-it.fixture-staged/keeps-9" time="0.193" />
  </testsuite>
  <testsuite name="bank-it.self-contained" tests="1" failures="0" errors="0" skipped="0" time="0.260" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.self-contained" name="bank-it.self-contained/no-requests" time="0.260" />
  </testsuite>
  <testsuite name="bank-it.title" tests="1" failures="0" errors="0" skipped="0" time="0.053" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.title" name="bank-it.title/named" time="0.053" />
  </testsuite>
  <testsuite name="bank-it.controls" tests="3" failures="0" errors="0" skipped="0" time="0.147" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.controls" name="bank-it.controls/present" time="0.059" />
    <testcase classname="bank-it.controls" name="bank-it.controls/labels" time="0.046" />
    <testcase classname="bank-it.controls" name="bank-it.controls/start-works" time="0.042" />
  </testsuite>
  <testsuite name="bank-it.readouts" tests="1" failures="0" errors="0" skipped="0" time="0.077" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.readouts" name="bank-it.readouts/all-found" time="0.077" />
  </testsuite>
  <testsuite name="bank-it.fixture-label" tests="1" failures="0" errors="0" skipped="0" time="0.047" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.fixture-label" name="bank-it.fixture-label/visible" time="0.047" />
  </testsuite>
  <testsuite name="bank-it.keyboard" tests="3" failures="0" errors="0" skipped="0" time="0.406" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/tab" time="0.081" />
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/keys/Enter" time="0.149" />
    <testcase classname="bank-it.keyboard" name="bank-it.keyboard/keys/Space" time="0.176" />
  </testsuite>
  <testsuite name="bank-it.focus" tests="1" failures="0" errors="0" skipped="0" time="0.540" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.focus" name="bank-it.focus/visible" time="0.540" />
  </testsuite>
  <testsuite name="bank-it.single-activation" tests="4" failures="0" errors="0" skipped="0" time="0.713" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/a-click" time="0.203" />
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/a-tap" time="0.234" />
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/Enter" time="0.152" />
    <testcase classname="bank-it.single-activation" name="bank-it.single-activation/once/Space" time="0.124" />
  </testsuite>
  <testsuite name="bank-it.key-repeat" tests="2" failures="0" errors="0" skipped="0" time="0.468" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.key-repeat" name="bank-it.key-repeat/held/Enter" time="0.239" />
    <testcase classname="bank-it.key-repeat" name="bank-it.key-repeat/held/Space" time="0.229" />
  </testsuite>
  <testsuite name="bank-it.stale-callback" tests="2" failures="0" errors="0" skipped="0" time="0.334" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.stale-callback" name="bank-it.stale-callback/reset" time="0.120" />
    <testcase classname="bank-it.stale-callback" name="bank-it.stale-callback/win" time="0.214" />
  </testsuite>
  <testsuite name="bank-it.terminal-controls" tests="1" failures="0" errors="0" skipped="0" time="0.241" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.terminal-controls" name="bank-it.terminal-controls/disabled-then-enabled" time="0.241" />
  </testsuite>
  <testsuite name="bank-it.feedback" tests="2" failures="0" errors="0" skipped="0" time="0.338" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.feedback" name="bank-it.feedback/invalid" time="0.122" />
    <testcase classname="bank-it.feedback" name="bank-it.feedback/missing" time="0.216" />
  </testsuite>
  <testsuite name="bank-it.width-720" tests="1" failures="0" errors="0" skipped="0" time="0.270" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.width-720" name="bank-it.width-720/fits" time="0.270" />
  </testsuite>
  <testsuite name="bank-it.width-360" tests="1" failures="0" errors="0" skipped="0" time="0.628" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.width-360" name="bank-it.width-360/fits" time="0.628" />
  </testsuite>
  <testsuite name="bank-it.left-aligned" tests="1" failures="0" errors="0" skipped="0" time="0.098" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.left-aligned" name="bank-it.left-aligned/paragraphs" time="0.098" />
  </testsuite>
  <testsuite name="bank-it.unsaved" tests="2" failures="0" errors="0" skipped="0" time="0.408" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/reload" time="0.160" />
    <testcase classname="bank-it.unsaved" name="bank-it.unsaved/storage" time="0.248" />
  </testsuite>
  <testsuite name="bank-it.disclosure" tests="1" failures="0" errors="0" skipped="0" time="0.054" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.disclosure" name="bank-it.disclosure/seven-marks" time="0.054" />
  </testsuite>
  <testsuite name="bank-it.attribution" tests="1" failures="0" errors="0" skipped="0" time="0.056" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.attribution" name="bank-it.attribution/credit" time="0.056" />
  </testsuite>
  <testsuite name="bank-it.source" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.source" name="bank-it.source/review" time="0.001">
      <skipped message="no program can decide this; a person should check that code and art are original, a source plan is given, all actions take one path, and bank and subtotal are separate state" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.drawing" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.drawing" name="bank-it.drawing/review" time="0.001">
      <skipped message="no program can decide this; a person should check that the die and the rest of the game are drawn correctly" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.article-width" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.article-width" name="bank-it.article-width/review" time="0.001">
      <skipped message="no program can decide this; a person should check that the page works at the width of the article that will host it" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.nos-runtime" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.nos-runtime" name="bank-it.nos-runtime/review" time="0.001">
      <skipped message="no program can decide this; a person should check that the page works in the NOS runtime" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.content" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.content" name="bank-it.content/review" time="0.001">
      <skipped message="no program can decide this; a person should check that the article and every fixture are kept, the target of 20 is presented as a chosen variant, the queue cannot be mistaken for anything but test data, and each branch is shown and explained as an expectation of its own" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.tests-supplied" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.tests-supplied" name="bank-it.tests-supplied/review" time="0.001">
      <skipped message="no program can decide this; a person should check that cases are supplied for a bust, bank preservation, a provisional 20, Hold on a win and on 0, invalid entries, exhaustion and Reset" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.live-mode" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.live-mode" name="bank-it.live-mode/review" time="0.001">
      <skipped message="no program can decide this; a person should check that any random mode is separate from the controlled queue" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.no-stakes" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.no-stakes" name="bank-it.no-stakes/review" time="0.001">
      <skipped message="no program can decide this; a person should check that there is no money, reward, betting or AI" />
    </testcase>
  </testsuite>
  <testsuite name="bank-it.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.001" timestamp="2026-12-26T07:21:32">
    <testcase classname="bank-it.no-false-claims" name="bank-it.no-false-claims/review" time="0.001">
      <skipped message="no program can decide this; a person should check that it claims no fairness, security, storage, host guarantee, certification, learning gain, approval, native file, live service or unobserved result, and leaves unsupplied evidence blank" />
    </testcase>
  </testsuite>
</testsuites>
