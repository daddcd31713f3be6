<?xml version="1.0" encoding="utf-8"?>
<testsuites name="dicespec: reference_engine/pages/pebble-pair.html" tests="164" failures="0" errors="0" time="101.867">
  <testsuite name="pebble-pair.start" tests="4" failures="0" errors="0" skipped="0" time="14.883" timestamp="2026-12-27T12:52:18">
    <properties>
      <property name="implementation" value="reference_engine/pages/pebble-pair.html" />
      <property name="target" value="reference_engine/pages/pebble-pair.html" />
      <property name="adapter" value="page" />
      <property name="browser" value="Chromium 156.0.8078.159" />
      <property name="browser sandbox" value="off" />
      <property name="page sha256" value="11461a2237f7afc6f1e8246a61b2725b7e2e48df7879453125adbc25ab946f66" />
      <property name="selection" value="the whole suite" />
      <property name="score" value="100.0 (play 100.0, page 100.0, ceiling 100.0)" />
      <property name="depth" value="standard" />
      <property name="seed" value="0" />
      <property name="actions" value="776" />
      <property name="dicespec" value="0.1.0" />
      <property name="suite" value="0dc6577636c6" />
      <property name="started" value="2026-12-27 12:52:18 UTC" />
      <property name="exit code" value="0" />
    </properties>
    <testcase classname="pebble-pair.start" name="pebble-pair.start/nine-empty-slots" time="0.023" />
    <testcase classname="pebble-pair.start" name="pebble-pair.start/after-another-game" time="0.543" />
    <testcase classname="pebble-pair.start" name="pebble-pair.start/no-history" time="0.020" />
    <testcase classname="pebble-pair.start" name="pebble-pair.start/generated" time="14.297" />
  </testsuite>
  <testsuite name="pebble-pair.slots" tests="7" failures="0" errors="0" skipped="0" time="2.270" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/all-nine" time="1.594" />
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Dan_1" time="0.033" />
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Ari_0" time="0.036" />
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Bea_4" time="0.235" />
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/no-other-slot/Cleo_-1" time="0.331" />
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/not-by-correction" time="0.037" />
    <testcase classname="pebble-pair.slots" name="pebble-pair.slots/generated" time="0.004" />
  </testsuite>
  <testsuite name="pebble-pair.any-order" tests="2" failures="0" errors="0" skipped="0" time="0.874" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/backwards" time="0.870" />
    <testcase classname="pebble-pair.any-order" name="pebble-pair.any-order/generated" time="0.004" />
  </testsuite>
  <testsuite name="pebble-pair.no-overwrite" tests="5" failures="0" errors="0" skipped="0" time="2.601" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Ari_1_6_5" time="0.499" />
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Bea_2_1_2" time="0.572" />
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/filled-slot/Cleo_3_3_4" time="0.650" />
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/history" time="0.876" />
    <testcase classname="pebble-pair.no-overwrite" name="pebble-pair.no-overwrite/generated" time="0.004" />
  </testsuite>
  <testsuite name="pebble-pair.face-accepted" tests="11" failures="0" errors="0" skipped="0" time="2.521" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/1_6_1,6" time="0.332" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2_5_2,5" time="0.034" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/3_4_3,4" time="0.024" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/4_3_4,3" time="0.274" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/5_2_5,2" time="0.287" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/6_1_6,1" time="0.318" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%203_5%20_3,5" time="0.218" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/2%20_%206_2,6" time="0.212" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-add/%20%204%20%20_%20%201%20%20_4,1" time="0.401" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/in-a-correction" time="0.420" />
    <testcase classname="pebble-pair.face-accepted" name="pebble-pair.face-accepted/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.face-rejected" tests="21" failures="0" errors="0" skipped="0" time="16.700" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/blank" time="0.903" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%20%20" time="0.939" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0" time="1.132" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/7" time="1.103" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/-1" time="1.173" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/12" time="0.916" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/NaN" time="0.894" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/Infinity" time="0.782" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1.0" time="0.773" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/2.5" time="0.728" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/1e0" time="0.788" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/+3" time="0.941" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/03" time="0.764" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/0x3" time="0.781" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3%204" time="0.688" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/3x" time="0.712" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%EF%BC%93" time="0.801" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/either-die/%D9%A3" time="0.786" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-add" time="0.557" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/history-after-correction" time="0.538" />
    <testcase classname="pebble-pair.face-rejected" name="pebble-pair.face-rejected/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.score-sum" tests="7" failures="0" errors="0" skipped="0" time="1.044" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_1_1_2_3" time="0.030" />
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Ari_2_3_4_7" time="0.167" />
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_1_6_1_7" time="0.203" />
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Bea_3_4_2_6" time="0.186" />
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_2_3_5_8" time="0.199" />
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/unequal-faces/Cleo_3_6_5_11" time="0.258" />
    <testcase classname="pebble-pair.score-sum" name="pebble-pair.score-sum/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.score-bonus" tests="8" failures="0" errors="0" skipped="0" time="1.914" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_1_1_7" time="0.227" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Ari_2_2_9" time="0.209" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_3_3_11" time="0.231" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Bea_1_4_13" time="0.218" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_2_5_15" time="0.181" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/doubles/Cleo_3_6_17" time="0.643" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/padded-double" time="0.203" />
    <testcase classname="pebble-pair.score-bonus" name="pebble-pair.score-bonus/generated" time="0.002" />
  </testsuite>
  <testsuite name="pebble-pair.totals" tests="4" failures="0" errors="0" skipped="0" time="2.798" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/complete-game" time="1.163" />
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/with-bonuses" time="1.141" />
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/partial" time="0.493" />
    <testcase classname="pebble-pair.totals" name="pebble-pair.totals/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.missing-not-zero" tests="4" failures="0" errors="0" skipped="0" time="0.594" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/empty-sheet" time="0.030" />
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/gaps" time="0.247" />
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/after-undo" time="0.316" />
    <testcase classname="pebble-pair.missing-not-zero" name="pebble-pair.missing-not-zero/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.bounds" tests="1" failures="0" errors="0" skipped="0" time="1.130" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.bounds" name="pebble-pair.bounds/both-ends" time="1.130" />
  </testsuite>
  <testsuite name="pebble-pair.completion" tests="6" failures="0" errors="0" skipped="0" time="4.987" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Ari_1_2_3_Bea_Cleo" time="1.028" />
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Bea_2_1_3_Cleo_Ari" time="1.028" />
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/last-turn/Cleo_3_1_2_Ari_Bea" time="1.344" />
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/one-player-finished" time="0.502" />
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/corrections-are-not-turns" time="1.081" />
    <testcase classname="pebble-pair.completion" name="pebble-pair.completion/generated" time="0.004" />
  </testsuite>
  <testsuite name="pebble-pair.winner" tests="5" failures="0" errors="0" skipped="0" time="5.284" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Ari_Cleo_Bea" time="1.155" />
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Bea_Ari_Cleo" time="1.271" />
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/sole-winner/Cleo_Bea_Ari" time="1.234" />
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/tie-for-second" time="1.623" />
    <testcase classname="pebble-pair.winner" name="pebble-pair.winner/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.joint-winners" tests="5" failures="0" errors="0" skipped="0" time="4.624" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Ari_Bea_Cleo" time="1.164" />
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Bea_Cleo_Ari" time="1.155" />
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/two-way/Cleo_Ari_Bea" time="1.164" />
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/three-way" time="1.140" />
    <testcase classname="pebble-pair.joint-winners" name="pebble-pair.joint-winners/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.recomputed" tests="5" failures="0" errors="0" skipped="0" time="5.268" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-correction" time="1.416" />
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-lost-bonus" time="1.305" />
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-undo" time="1.138" />
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/after-a-reset" time="1.408" />
    <testcase classname="pebble-pair.recomputed" name="pebble-pair.recomputed/generated" time="0.001" />
  </testsuite>
  <testsuite name="pebble-pair.correction" tests="5" failures="0" errors="0" skipped="0" time="3.179" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/one-turn-only" time="1.075" />
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/finished-game" time="1.304" />
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/5_4" time="0.367" />
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/either-die/3_6" time="0.429" />
    <testcase classname="pebble-pair.correction" name="pebble-pair.correction/generated" time="0.004" />
  </testsuite>
  <testsuite name="pebble-pair.same-faces" tests="6" failures="0" errors="0" skipped="0" time="3.316" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/4_3" time="0.719" />
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/no-step/%204_3%20" time="0.621" />
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/6_1" time="0.572" />
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/equal-score/1_1" time="0.654" />
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/swapped" time="0.744" />
    <testcase classname="pebble-pair.same-faces" name="pebble-pair.same-faces/generated" time="0.006" />
  </testsuite>
  <testsuite name="pebble-pair.undo" tests="8" failures="0" errors="0" skipped="0" time="2.682" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/an-add" time="0.528" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-only-turn" time="0.067" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/the-ninth-turn" time="0.350" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/a-correction" time="0.585" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/after-an-undo" time="0.588" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/second-step" time="0.515" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/on-offer" time="0.043" />
    <testcase classname="pebble-pair.undo" name="pebble-pair.undo/generated" time="0.006" />
  </testsuite>
  <testsuite name="pebble-pair.undo-empty" tests="4" failures="0" errors="0" skipped="0" time="0.189" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/changes-nothing" time="0.115" />
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-at-the-start" time="0.015" />
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/disabled-again" time="0.054" />
    <testcase classname="pebble-pair.undo-empty" name="pebble-pair.undo-empty/generated" time="0.005" />
  </testsuite>
  <testsuite name="pebble-pair.no-redo" tests="3" failures="0" errors="0" skipped="0" time="0.504" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-an-add" time="0.058" />
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/after-a-correction" time="0.443" />
    <testcase classname="pebble-pair.no-redo" name="pebble-pair.no-redo/generated" time="0.003" />
  </testsuite>
  <testsuite name="pebble-pair.reset" tests="4" failures="0" errors="0" skipped="0" time="0.639" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/full-sheet" time="0.174" />
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/one-turn" time="0.427" />
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/on-offer" time="0.035" />
    <testcase classname="pebble-pair.reset" name="pebble-pair.reset/generated" time="0.003" />
  </testsuite>
  <testsuite name="pebble-pair.reset-undo" tests="2" failures="0" errors="0" skipped="0" time="0.640" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/several-turns" time="0.638" />
    <testcase classname="pebble-pair.reset-undo" name="pebble-pair.reset-undo/generated" time="0.002" />
  </testsuite>
  <testsuite name="pebble-pair.reset-empty" tests="4" failures="0" errors="0" skipped="0" time="0.634" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-at-the-start" time="0.018" />
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/disabled-with-history" time="0.369" />
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/no-step" time="0.245" />
    <testcase classname="pebble-pair.reset-empty" name="pebble-pair.reset-empty/generated" time="0.002" />
  </testsuite>
  <testsuite name="pebble-pair.fixture-game" tests="1" failures="0" errors="0" skipped="0" time="0.378" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.fixture-game" name="pebble-pair.fixture-game/nine-turns" time="0.378" />
  </testsuite>
  <testsuite name="pebble-pair.fixture-correction" tests="1" failures="0" errors="0" skipped="0" time="1.246" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.fixture-correction" name="pebble-pair.fixture-correction/correct-then-undo" time="1.246" />
  </testsuite>
  <testsuite name="pebble-pair.offline" tests="1" failures="0" errors="0" skipped="0" time="0.794" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.offline" name="pebble-pair.offline/local-file" time="0.794" />
  </testsuite>
  <testsuite name="pebble-pair.unsaved-warning" tests="1" failures="0" errors="0" skipped="0" time="0.091" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.unsaved-warning" name="pebble-pair.unsaved-warning/on-show" time="0.091" />
  </testsuite>
  <testsuite name="pebble-pair.entry-form" tests="2" failures="0" errors="0" skipped="0" time="0.265" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/button" time="0.005" />
    <testcase classname="pebble-pair.entry-form" name="pebble-pair.entry-form/commits" time="0.260" />
  </testsuite>
  <testsuite name="pebble-pair.row-add" tests="3" failures="0" errors="0" skipped="0" time="1.063" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/offered" time="0.018" />
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/still-offered" time="0.316" />
    <testcase classname="pebble-pair.row-add" name="pebble-pair.row-add/leads-to-its-slot" time="0.729" />
  </testsuite>
  <testsuite name="pebble-pair.edit-lock" tests="2" failures="0" errors="0" skipped="0" time="0.613" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/locked" time="0.361" />
    <testcase classname="pebble-pair.edit-lock" name="pebble-pair.edit-lock/typing-is-not-saving" time="0.252" />
  </testsuite>
  <testsuite name="pebble-pair.edit-cancel" tests="1" failures="0" errors="0" skipped="0" time="0.578" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.edit-cancel" name="pebble-pair.edit-cancel/no-change" time="0.578" />
  </testsuite>
  <testsuite name="pebble-pair.undo-discards-input" tests="2" failures="0" errors="0" skipped="0" time="0.941" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/draft" time="0.401" />
    <testcase classname="pebble-pair.undo-discards-input" name="pebble-pair.undo-discards-input/open-edit" time="0.540" />
  </testsuite>
  <testsuite name="pebble-pair.reset-asks" tests="1" failures="0" errors="0" skipped="0" time="0.300" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.reset-asks" name="pebble-pair.reset-asks/two-answers" time="0.300" />
  </testsuite>
  <testsuite name="pebble-pair.reset-keep" tests="2" failures="0" errors="0" skipped="0" time="1.748" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/all-kept" time="1.242" />
    <testcase classname="pebble-pair.reset-keep" name="pebble-pair.reset-keep/open-edit" time="0.506" />
  </testsuite>
  <testsuite name="pebble-pair.reload" tests="1" failures="0" errors="0" skipped="0" time="0.579" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.reload" name="pebble-pair.reload/empty" time="0.579" />
  </testsuite>
  <testsuite name="pebble-pair.page-show" tests="2" failures="0" errors="0" skipped="0" time="1.233" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/back-and-forward" time="0.809" />
    <testcase classname="pebble-pair.page-show" name="pebble-pair.page-show/event" time="0.424" />
  </testsuite>
  <testsuite name="pebble-pair.native-controls" tests="2" failures="0" errors="0" skipped="0" time="0.464" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/at-the-start" time="0.013" />
    <testcase classname="pebble-pair.native-controls" name="pebble-pair.native-controls/during-an-edit" time="0.451" />
  </testsuite>
  <testsuite name="pebble-pair.text-only" tests="1" failures="0" errors="0" skipped="0" time="0.902" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.text-only" name="pebble-pair.text-only/markup" time="0.902" />
  </testsuite>
  <testsuite name="pebble-pair.focus" tests="1" failures="0" errors="0" skipped="0" time="1.561" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.focus" name="pebble-pair.focus/visible" time="1.561" />
  </testsuite>
  <testsuite name="pebble-pair.javascript-off" tests="1" failures="0" errors="0" skipped="0" time="0.588" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.javascript-off" name="pebble-pair.javascript-off/explained" time="0.588" />
  </testsuite>
  <testsuite name="pebble-pair.no-import" tests="1" failures="0" errors="0" skipped="0" time="0.200" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.no-import" name="pebble-pair.no-import/no-control" time="0.200" />
  </testsuite>
  <testsuite name="pebble-pair.no-stored-totals" tests="1" failures="0" errors="0" skipped="0" time="1.246" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.no-stored-totals" name="pebble-pair.no-stored-totals/after-a-game" time="1.246" />
  </testsuite>
  <testsuite name="pebble-pair.fixed-rules" tests="1" failures="0" errors="0" skipped="1" time="0.002" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.fixed-rules" name="pebble-pair.fixed-rules/review" time="0.002">
      <skipped message="no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source">no program can decide this; a person should check that no control changes the aliases, rounds or scoring, and that the page imports no JSON source</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.faces-only" tests="1" failures="0" errors="0" skipped="1" time="0.002" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.faces-only" name="pebble-pair.faces-only/review" time="0.002">
      <skipped message="no program can decide this; a person should check that the application stores faces alone and derives the rest">no program can decide this; a person should check that the application stores faces alone and derives the rest</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.fiction" tests="1" failures="0" errors="0" skipped="1" time="0.002" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.fiction" name="pebble-pair.fiction/review" time="0.002">
      <skipped message="no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data">no program can decide this; a person should check that it is presented as fiction with synthetic aliases, and has no gambling, prize or personal data</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.adaptation" tests="1" failures="0" errors="0" skipped="1" time="0.002" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.adaptation" name="pebble-pair.adaptation/review" time="0.002">
      <skipped message="no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references">no program can decide this; a person should check that any adaptation left the original alone, wrote down rules and cases for itself, was tried in its downloaded form, and keeps the worked sheet and CSV as separate references</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.assistive-technology" tests="1" failures="0" errors="0" skipped="1" time="0.002" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.assistive-technology" name="pebble-pair.assistive-technology/review" time="0.002">
      <skipped message="no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology">no program can decide this; a person should check that a whole game can be entered, corrected and understood with assistive technology</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pebble-pair.no-false-claims" tests="1" failures="0" errors="0" skipped="1" time="0.002" timestamp="2026-12-27T12:52:18">
    <testcase classname="pebble-pair.no-false-claims" name="pebble-pair.no-false-claims/review" time="0.002">
      <skipped message="no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence">no program can decide this; a person should check that it promises no recovery, general dice advice, provider access or time saved, and does not pass VM checks off as browser evidence</skipped>
    </testcase>
  </testsuite>
</testsuites>
