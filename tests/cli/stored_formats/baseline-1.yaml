# Format 1, as first released. Every later release must open it: never edit this file.
format: 1
targets:
  my-game:
    failed:
      - bank-it.hold-zero/on-the-first-turn  # we refuse an empty Hold
    not_tested:
      # There is no reset yet.
      - bank-it.reset/queue-rewound
  pages/pig.html:
    failed:
      - bank-it.hold-banks/default-queue
