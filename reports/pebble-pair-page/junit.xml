<?xml version="1.0" encoding="utf-8"?>
<testsuites name="dicespec: reference_engine/pages/pebble-pair.html" tests="164" failures="0" errors="0" time="11.191">
  <testsuite name="pebble-pair.start" tests="4" failures="0" errors="0" skipped="0" time="1.686" timestamp="2027-01-04T21:58:13">
    <properties>
      <property name="implementation" value="reference_engine/pages/pebble-pair.html"/>
      <property name="target" value="reference_engine/pages/pebble-pair.html"/>
      <property name="adapter" value="page"/>
      <property name="browser" value="Chromium 156.0.8078.159"/>
      <property name="browser sandbox" value="off"/>
      <property name="sha256 of the work" value="c74cc3209057c373681d7b56a3e28477c8905c8f216156bd3821a2f59592f6dd"/>
      <property name="selection" value="the whole suite"/>
      <property name="score" value="100.0 (play 100.0, page 100.0, ceiling 100.0)"/>
      <property name="depth" value="standard"/>
      <property name="seed" value="0"/>
      <property name="actions" value="792"/>
      <property name="dicespec" value="0.1.0"/>
      <property name="suite" value="379920ec857d"/>
      <property name="started" value="2027-01-04 21:58:13 UTC"/>
      <property name="exit code" value="0"/>
    </properties>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/nine-empty-slots" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/after-another-game" time="0.042">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/no-history" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/generated" time="1.642">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.slots" tests="7" failures="0" errors="0" skipped="0" time="0.142" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/all-nine" time="0.110">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Dan_1" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Ari_0" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Bea_4" time="0.007">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Cleo_-1" time="0.023">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/not-by-correction" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.any-order" tests="2" failures="0" errors="0" skipped="0" time="0.073" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/backwards" time="0.073">
    </testcase>
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-overwrite" tests="5" failures="0" errors="0" skipped="0" time="0.158" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Ari_1_6_5" time="0.033">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Bea_2_1_2" time="0.034">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Cleo_3_3_4" time="0.036">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/history" time="0.055">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.face-accepted" tests="11" failures="0" errors="0" skipped="0" time="0.246" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/1_6_1,6" time="0.017">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2_5_2,5" time="0.030">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/3_4_3,4" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/4_3_4,3" time="0.026">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/5_2_5,2" time="0.021">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/6_1_6,1" time="0.028">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%203_5%20_3,5" time="0.019">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2%20_%206_2,6" time="0.022">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%20%204%20%20_%20%201%20%20_4,1" time="0.038">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-a-correction" time="0.044">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.face-rejected" tests="21" failures="0" errors="0" skipped="0" time="1.715" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/blank" time="0.099">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%20%20" time="0.082">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0" time="0.095">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/7" time="0.103">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/-1" time="0.081">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/12" time="0.084">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/NaN" time="0.092">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/Infinity" time="0.090">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1.0" time="0.080">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/2.5" time="0.088">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1e0" time="0.089">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/+3" time="0.087">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/03" time="0.089">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0x3" time="0.085">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3%204" time="0.092">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3x" time="0.086">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%EF%BC%93" time="0.084">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%D9%A3" time="0.080">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-add" time="0.058">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-correction" time="0.071">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.score-sum" tests="7" failures="0" errors="0" skipped="0" time="0.127" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_1_1_2_3" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_2_3_4_7" time="0.021">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_1_6_1_7" time="0.033">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_3_4_2_6" time="0.026">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_2_3_5_8" time="0.023">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_3_6_5_11" time="0.023">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.score-bonus" tests="8" failures="0" errors="0" skipped="0" time="0.179" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_1_1_7" time="0.022">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_2_2_9" time="0.031">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_3_3_11" time="0.023">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_1_4_13" time="0.027">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_2_5_15" time="0.027">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_3_6_17" time="0.025">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/padded-double" time="0.024">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.totals" tests="4" failures="0" errors="0" skipped="0" time="0.307" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/complete-game" time="0.131">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/with-bonuses" time="0.127">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/partial" time="0.049">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.missing-not-zero" tests="4" failures="0" errors="0" skipped="0" time="0.055" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/empty-sheet" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/gaps" time="0.026">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/after-undo" time="0.029">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.bounds" tests="1" failures="0" errors="0" skipped="0" time="0.116" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.bounds" name="pebble-pair.bounds/both-ends" time="0.116">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.completion" tests="6" failures="0" errors="0" skipped="0" time="0.712" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Ari_1_2_3_Bea_Cleo" time="0.122">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Bea_2_1_3_Cleo_Ari" time="0.286">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Cleo_3_1_2_Ari_Bea" time="0.129">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/one-player-finished" time="0.051">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/corrections-are-not-turns" time="0.124">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.winner" tests="5" failures="0" errors="0" skipped="0" time="0.546" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Ari_Cleo_Bea" time="0.127">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Bea_Ari_Cleo" time="0.151">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Cleo_Bea_Ari" time="0.146">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/tie-for-second" time="0.122">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.joint-winners" tests="5" failures="0" errors="0" skipped="0" time="0.499" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Ari_Bea_Cleo" time="0.122">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Bea_Cleo_Ari" time="0.125">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Cleo_Ari_Bea" time="0.142">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/three-way" time="0.110">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.recomputed" tests="5" failures="0" errors="0" skipped="0" time="0.445" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-correction" time="0.138">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-lost-bonus" time="0.101">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-undo" time="0.096">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-reset" time="0.110">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.correction" tests="5" failures="0" errors="0" skipped="0" time="0.315" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/one-turn-only" time="0.136">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/finished-game" time="0.104">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/5_4" time="0.039">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/3_6" time="0.036">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.same-faces" tests="6" failures="0" errors="0" skipped="0" time="0.289" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/4_3" time="0.059">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/%204_3%20" time="0.062">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/6_1" time="0.061">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/1_1" time="0.055">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/swapped" time="0.052">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo" tests="8" failures="0" errors="0" skipped="0" time="0.203" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/an-add" time="0.039">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-only-turn" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-ninth-turn" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/a-correction" time="0.052">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/after-an-undo" time="0.058">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/second-step" time="0.050">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/on-offer" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo-empty" tests="4" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/changes-nothing" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-at-the-start" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-again" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-redo" tests="3" failures="0" errors="0" skipped="0" time="0.046" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-an-add" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-a-correction" time="0.045">
    </testcase>
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset" tests="4" failures="0" errors="0" skipped="0" time="0.050" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/full-sheet" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/one-turn" time="0.047">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/on-offer" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-undo" tests="2" failures="0" errors="0" skipped="0" time="0.066" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/several-turns" time="0.066">
    </testcase>
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-empty" tests="4" failures="0" errors="0" skipped="0" time="0.066" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-at-the-start" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-with-history" time="0.041">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/no-step" time="0.025">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixture-game" tests="1" failures="0" errors="0" skipped="0" time="0.003" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.fixture-game" name="pebble-pair.fixture-game/nine-turns" time="0.003">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixture-correction" tests="1" failures="0" errors="0" skipped="0" time="0.104" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.fixture-correction" name="pebble-pair.fixture-correction/correct-then-undo" time="0.104">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.offline" tests="1" failures="0" errors="0" skipped="0" time="0.102" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.offline" name="pebble-pair.offline/local-file" time="0.102">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.unsaved-warning" tests="1" failures="0" errors="0" skipped="0" time="0.001" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.unsaved-warning" name="pebble-pair.unsaved-warning/on-show" time="0.001">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.entry-form" tests="2" failures="0" errors="0" skipped="0" time="0.042" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/button" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/commits" time="0.041">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.row-add" tests="3" failures="0" errors="0" skipped="0" time="0.118" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/offered" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/still-offered" time="0.038">
    </testcase>
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/leads-to-its-slot" time="0.079">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.edit-lock" tests="2" failures="0" errors="0" skipped="0" time="0.057" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/locked" time="0.039">
    </testcase>
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/typing-is-not-saving" time="0.018">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.edit-cancel" tests="1" failures="0" errors="0" skipped="0" time="0.066" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.edit-cancel" name="pebble-pair.edit-cancel/no-change" time="0.066">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo-discards-input" tests="2" failures="0" errors="0" skipped="0" time="0.114" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/draft" time="0.061">
    </testcase>
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/open-edit" time="0.053">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-asks" tests="1" failures="0" errors="0" skipped="0" time="0.037" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.reset-asks" name="pebble-pair.reset-asks/two-answers" time="0.037">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-keep" tests="2" failures="0" errors="0" skipped="0" time="0.123" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/all-kept" time="0.067">
    </testcase>
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/open-edit" time="0.056">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reload" tests="1" failures="0" errors="0" skipped="0" time="0.055" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.reload" name="pebble-pair.reload/empty" time="0.055">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.page-show" tests="2" failures="0" errors="0" skipped="0" time="0.143" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/back-and-forward" time="0.106">
    </testcase>
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/event" time="0.037">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.native-controls" tests="2" failures="0" errors="0" skipped="0" time="0.051" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/at-the-start" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/during-an-edit" time="0.050">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.text-only" tests="1" failures="0" errors="0" skipped="0" time="0.096" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.text-only" name="pebble-pair.text-only/markup" time="0.096">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.focus" tests="1" failures="0" errors="0" skipped="0" time="0.299" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.focus" name="pebble-pair.focus/visible" time="0.299">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.javascript-off" tests="1" failures="0" errors="0" skipped="0" time="0.088" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.javascript-off" name="pebble-pair.javascript-off/explained" time="0.088">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-import" tests="1" failures="0" errors="0" skipped="0" time="0.066" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.no-import" name="pebble-pair.no-import/no-control" time="0.066">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-stored-totals" tests="1" failures="0" errors="0" skipped="0" time="0.122" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.no-stored-totals" name="pebble-pair.no-stored-totals/after-a-game" time="0.122">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixed-rules" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.fixed-rules" name="pebble-pair.fixed-rules/review" time="0.000">
      <skipped message="no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source">no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.faces-only" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.faces-only" name="pebble-pair.faces-only/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the application stores faces alone and derives the rest">no program can decide this; a person should check that the application stores faces alone and derives the rest</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fiction" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.fiction" name="pebble-pair.fiction/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data">no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.adaptation" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.adaptation" name="pebble-pair.adaptation/review" time="0.000">
      <skipped message="no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references">no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.assistive-technology" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.assistive-technology" name="pebble-pair.assistive-technology/review" time="0.000">
      <skipped message="no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology">no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-04T21:58:13">
    <testcase classname="pebble-pair.no-false-claims" name="pebble-pair.no-false-claims/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence">no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence</skipped>
    </testcase>
  </testsuite>
</testsuites>
