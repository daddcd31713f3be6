<?xml version="1.0" encoding="utf-8"?>
<testsuites name="dicespec: reference_engine/pages/pebble-pair.html" tests="165" failures="0" errors="0" time="17.536">
  <testsuite name="pebble-pair.start" tests="4" failures="0" errors="0" skipped="0" time="2.572" timestamp="2027-01-05T09:45:57">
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
      <property name="actions" value="802"/>
      <property name="dicespec" value="0.1.0"/>
      <property name="suite" value="cef5ace381a5"/>
      <property name="started" value="2027-01-05 09:45:57 UTC"/>
      <property name="exit code" value="0"/>
    </properties>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/nine-empty-slots" time="0.003">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/after-another-game" time="0.060">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/no-history" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/generated" time="2.508">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.slots" tests="7" failures="0" errors="0" skipped="0" time="0.225" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/all-nine" time="0.179">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Dan_1" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Ari_0" time="0.002">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Bea_4" time="0.013">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Cleo_-1" time="0.028">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/not-by-correction" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.any-order" tests="2" failures="0" errors="0" skipped="0" time="0.125" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/backwards" time="0.125">
    </testcase>
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-overwrite" tests="5" failures="0" errors="0" skipped="0" time="0.265" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Ari_1_6_5" time="0.057">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Bea_2_1_2" time="0.055">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Cleo_3_3_4" time="0.059">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/history" time="0.094">
    </testcase>
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.face-accepted" tests="11" failures="0" errors="0" skipped="0" time="0.354" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/1_6_1,6" time="0.039">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2_5_2,5" time="0.048">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/3_4_3,4" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/4_3_4,3" time="0.031">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/5_2_5,2" time="0.030">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/6_1_6,1" time="0.037">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%203_5%20_3,5" time="0.036">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2%20_%206_2,6" time="0.033">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%20%204%20%20_%20%201%20%20_4,1" time="0.042">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-a-correction" time="0.057">
    </testcase>
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.face-rejected" tests="21" failures="0" errors="0" skipped="0" time="2.810" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/blank" time="0.135">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%20%20" time="0.143">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0" time="0.164">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/7" time="0.165">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/-1" time="0.157">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/12" time="0.145">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/NaN" time="0.149">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/Infinity" time="0.154">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1.0" time="0.120">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/2.5" time="0.146">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1e0" time="0.146">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/+3" time="0.150">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/03" time="0.149">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0x3" time="0.133">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3%204" time="0.138">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3x" time="0.141">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%EF%BC%93" time="0.143">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%D9%A3" time="0.146">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-add" time="0.084">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-correction" time="0.102">
    </testcase>
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.score-sum" tests="7" failures="0" errors="0" skipped="0" time="0.178" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_1_1_2_3" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_2_3_4_7" time="0.036">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_1_6_1_7" time="0.033">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_3_4_2_6" time="0.040">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_2_3_5_8" time="0.036">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_3_6_5_11" time="0.032">
    </testcase>
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.score-bonus" tests="8" failures="0" errors="0" skipped="0" time="0.242" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_1_1_7" time="0.043">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_2_2_9" time="0.040">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_3_3_11" time="0.035">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_1_4_13" time="0.004">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_2_5_15" time="0.035">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_3_6_17" time="0.048">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/padded-double" time="0.037">
    </testcase>
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.totals" tests="5" failures="0" errors="0" skipped="0" time="0.647" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/complete-game" time="0.206">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/with-bonuses" time="0.166">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/extremes" time="0.184">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/partial" time="0.091">
    </testcase>
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.missing-not-zero" tests="4" failures="0" errors="0" skipped="0" time="0.077" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/empty-sheet" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/gaps" time="0.038">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/after-undo" time="0.039">
    </testcase>
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.bounds" tests="1" failures="0" errors="0" skipped="0" time="0.205" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.bounds" name="pebble-pair.bounds/both-ends" time="0.205">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.completion" tests="6" failures="0" errors="0" skipped="0" time="1.083" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Ari_1_2_3_Bea_Cleo" time="0.441">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Bea_2_1_3_Cleo_Ari" time="0.201">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Cleo_3_1_2_Ari_Bea" time="0.178">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/one-player-finished" time="0.070">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/corrections-are-not-turns" time="0.193">
    </testcase>
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.winner" tests="5" failures="0" errors="0" skipped="0" time="0.761" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Ari_Cleo_Bea" time="0.230">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Bea_Ari_Cleo" time="0.189">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Cleo_Bea_Ari" time="0.176">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/tie-for-second" time="0.166">
    </testcase>
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.joint-winners" tests="5" failures="0" errors="0" skipped="0" time="0.749" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Ari_Bea_Cleo" time="0.178">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Bea_Cleo_Ari" time="0.153">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Cleo_Ari_Bea" time="0.208">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/three-way" time="0.210">
    </testcase>
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.recomputed" tests="5" failures="0" errors="0" skipped="0" time="0.765" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-correction" time="0.282">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-lost-bonus" time="0.162">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-undo" time="0.164">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-reset" time="0.157">
    </testcase>
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.correction" tests="5" failures="0" errors="0" skipped="0" time="0.403" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/one-turn-only" time="0.166">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/finished-game" time="0.135">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/5_4" time="0.053">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/3_6" time="0.049">
    </testcase>
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.same-faces" tests="6" failures="0" errors="0" skipped="0" time="0.438" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/4_3" time="0.091">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/%204_3%20" time="0.081">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/6_1" time="0.080">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/1_1" time="0.085">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/swapped" time="0.101">
    </testcase>
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo" tests="8" failures="0" errors="0" skipped="0" time="0.301" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/an-add" time="0.060">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-only-turn" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-ninth-turn" time="0.003">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/a-correction" time="0.084">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/after-an-undo" time="0.077">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/second-step" time="0.075">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/on-offer" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo-empty" tests="4" failures="0" errors="0" skipped="0" time="0.002" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/changes-nothing" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-at-the-start" time="0.000">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-again" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-redo" tests="3" failures="0" errors="0" skipped="0" time="0.074" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-an-add" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-a-correction" time="0.073">
    </testcase>
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset" tests="4" failures="0" errors="0" skipped="0" time="0.103" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/full-sheet" time="0.003">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/one-turn" time="0.099">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/on-offer" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-undo" tests="2" failures="0" errors="0" skipped="0" time="0.112" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/several-turns" time="0.112">
    </testcase>
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-empty" tests="4" failures="0" errors="0" skipped="0" time="0.106" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-at-the-start" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-with-history" time="0.059">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/no-step" time="0.046">
    </testcase>
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/generated" time="0.000">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixture-game" tests="1" failures="0" errors="0" skipped="0" time="0.004" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.fixture-game" name="pebble-pair.fixture-game/nine-turns" time="0.004">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixture-correction" tests="1" failures="0" errors="0" skipped="0" time="0.149" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.fixture-correction" name="pebble-pair.fixture-correction/correct-then-undo" time="0.149">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.offline" tests="1" failures="0" errors="0" skipped="0" time="0.159" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.offline" name="pebble-pair.offline/local-file" time="0.159">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.unsaved-warning" tests="1" failures="0" errors="0" skipped="0" time="0.003" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.unsaved-warning" name="pebble-pair.unsaved-warning/on-show" time="0.003">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.entry-form" tests="2" failures="0" errors="0" skipped="0" time="0.052" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/button" time="0.006">
    </testcase>
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/commits" time="0.046">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.row-add" tests="3" failures="0" errors="0" skipped="0" time="0.209" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/offered" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/still-offered" time="0.053">
    </testcase>
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/leads-to-its-slot" time="0.155">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.edit-lock" tests="2" failures="0" errors="0" skipped="0" time="0.093" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/locked" time="0.064">
    </testcase>
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/typing-is-not-saving" time="0.029">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.edit-cancel" tests="1" failures="0" errors="0" skipped="0" time="0.102" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.edit-cancel" name="pebble-pair.edit-cancel/no-change" time="0.102">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.undo-discards-input" tests="2" failures="0" errors="0" skipped="0" time="0.156" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/draft" time="0.082">
    </testcase>
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/open-edit" time="0.074">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-asks" tests="1" failures="0" errors="0" skipped="0" time="0.049" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.reset-asks" name="pebble-pair.reset-asks/two-answers" time="0.049">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reset-keep" tests="2" failures="0" errors="0" skipped="0" time="0.212" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/all-kept" time="0.114">
    </testcase>
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/open-edit" time="0.098">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.reload" tests="1" failures="0" errors="0" skipped="0" time="0.090" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.reload" name="pebble-pair.reload/empty" time="0.090">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.page-show" tests="2" failures="0" errors="0" skipped="0" time="0.198" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/back-and-forward" time="0.138">
    </testcase>
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/event" time="0.060">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.native-controls" tests="2" failures="0" errors="0" skipped="0" time="0.076" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/at-the-start" time="0.001">
    </testcase>
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/during-an-edit" time="0.075">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.text-only" tests="1" failures="0" errors="0" skipped="0" time="0.140" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.text-only" name="pebble-pair.text-only/markup" time="0.140">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.focus" tests="1" failures="0" errors="0" skipped="0" time="0.455" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.focus" name="pebble-pair.focus/visible" time="0.455">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.javascript-off" tests="1" failures="0" errors="0" skipped="0" time="0.164" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.javascript-off" name="pebble-pair.javascript-off/explained" time="0.164">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-import" tests="1" failures="0" errors="0" skipped="0" time="0.107" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.no-import" name="pebble-pair.no-import/no-control" time="0.107">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-stored-totals" tests="1" failures="0" errors="0" skipped="0" time="0.229" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.no-stored-totals" name="pebble-pair.no-stored-totals/after-a-game" time="0.229">
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fixed-rules" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.fixed-rules" name="pebble-pair.fixed-rules/review" time="0.000">
      <skipped message="no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source">no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.faces-only" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.faces-only" name="pebble-pair.faces-only/review" time="0.000">
      <skipped message="no program can decide this; a person should check that the application stores faces alone and derives the rest">no program can decide this; a person should check that the application stores faces alone and derives the rest</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fiction" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.fiction" name="pebble-pair.fiction/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data">no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.adaptation" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.adaptation" name="pebble-pair.adaptation/review" time="0.000">
      <skipped message="no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references">no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.assistive-technology" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.assistive-technology" name="pebble-pair.assistive-technology/review" time="0.000">
      <skipped message="no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology">no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.000" timestamp="2027-01-05T09:45:57">
    <testcase classname="pebble-pair.no-false-claims" name="pebble-pair.no-false-claims/review" time="0.000">
      <skipped message="no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence">no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence</skipped>
    </testcase>
  </testsuite>
</testsuites>
