# Correct engines: each takes another reading that a brief leaves open, or omits what is optional.
# None may fail a check. `not_tested` lists exactly the written checks that it puts out of sight.
format: 1
readings:
  - id: no-row-for-a-hold-on-0
    source: bank_it.py
    description: A Hold that banks nothing leaves no ledger row.
    edits:
      - old: self._record(actor, "hold", None, before)
        new: |-
          if before["subtotal"]:
                      self._record(actor, "hold", None, before)

  - id: nobody-active-after-a-win
    source: bank_it.py
    description: A win leaves no active player.
    edits:
      - old: self.winner = actor
        new: self.winner, self.active = actor, None

  - id: silent-after-a-win
    source: bank_it.py
    description: Roll and Hold after a win are ignored, not refused.
    edits:
      - old: "def roll(self) -> None:"
        new: "def roll(self) -> None:\n        if self.winner:\n            return"
      - old: "def hold(self) -> None:"
        new: "def hold(self) -> None:\n        if self.winner:\n            return"

  - id: die-blank-after-a-hold
    source: bank_it.py
    description: Hold blanks the die.
    edits:
      - old: self.banks[actor] += self.subtotal
        new: "self.banks[actor] += self.subtotal\n        self.face = None"

  - id: die-blank-after-a-rejection
    source: bank_it.py
    description: A refused Roll blanks the die.
    edits:
      - old: "def _next_face(self) -> int:"
        new: "def _next_face(self) -> int:\n        self.face = None"

  - id: bad-queue-refused-at-load
    source: bank_it.py
    description: A queue with a bad entry is refused whole.
    edits:
      - old: self.queue = tuple(queue)
        new: |-
          if any(type(entry) is not int or not 1 <= entry <= 6 for entry in queue):
                      raise ValueError("the queue has a bad entry")
                  self.queue = tuple(queue)
    not_tested:
      [bank-it.invalid-unconsumed/*, bank-it.face-shown/after-a-rejection/*, bank-it.invalid-face/ledger]

  - id: empty-queue-refused-at-load
    source: bank_it.py
    description: A game cannot start with no entries.
    edits:
      - old: self.queue = tuple(queue)
        new: |-
          if not queue:
                      raise ValueError("the queue is empty")
                  self.queue = tuple(queue)

  - id: lenient-entries
    source: bank_it.py
    description: 4.0, "4", "04", "+4" and true are read as faces.
    edits:
      - old: entry = self.queue[self.cursor]
        new: |-
          entry = self.queue[self.cursor]
                  if entry in range(1, 7) or str(entry).lstrip("+0") in list("123456"):
                      entry = int(entry)

  - id: reset-restores-the-default-queue
    source: bank_it.py
    description: Reset drops a custom queue.
    edits:
      - old: "self.queue = tuple(queue)\n        self.reset()"
        new: "self.reset()\n        self.queue = tuple(queue)"
      - old: "def reset(self) -> None:"
        new: "def reset(self) -> None:\n        self.queue = DEFAULT_QUEUE"

  - id: bank-it-required-fields-only
    source: bank_it.py
    description: The state has no face, cursor, target or ledger.
    edits:
      - {old: '"face": self.face,', new: ""}
      - {old: '"cursor": self.cursor,', new: ""}
      - {old: '"target": TARGET,', new: ""}
      - {old: '"ledger": list(self.ledger),', new: ""}
    not_tested:
      - bank-it.start/die
      - bank-it.start/cursor
      - bank-it.start/ledger
      - bank-it.reset/clears/*
      - bank-it.target/stated
      - bank-it.queue-order/cursor
      - bank-it.face-shown/*
      - bank-it.invalid-face/ledger
      - bank-it.ledger-*

  - id: bank-it-without-reset
    source: bank_it.py
    description: Reset is not supported.
    edits:
      - {old: self.reset(), new: self._start()}
      - {old: def reset(, new: def _start(}
    not_tested: [bank-it.reset/*]

  - id: any-letter-case
    source: pebble_pair.py
    description: '"ari" means Ari.'
    edits:
      - old: "if player not in PLAYERS or"
        new: "player = player.title()\n        if player not in PLAYERS or"

  - id: correction-fills-an-empty-slot
    source: pebble_pair.py
    description: Correcting an unrecorded turn adds it.
    edits:
      - old: raise ValueError("that turn is not recorded")
        new: return self.add(player, round, faces)

  - id: totals-withheld
    source: pebble_pair.py
    description: There are no totals until the game is complete.
    edits:
      - old: '"totals": totals,'
        new: '"totals": totals if complete else dict.fromkeys(PLAYERS),'

  - id: no-total-without-a-turn
    source: pebble_pair.py
    description: A player with no turns has no total.
    edits:
      - old: '"totals": totals,'
        new: '"totals": {player: total or None for player, total in totals.items()},'

  - id: other-orders
    source: pebble_pair.py
    description: Winners and turns are listed backwards.
    edits:
      - {old: leaders if complete, new: "leaders[::-1] if complete"}
      - old: "faces in self.sheet.items()\n"
        new: "faces in reversed(self.sheet.items())\n"

  - id: unicode-spaces-trimmed
    source: pebble_pair.py
    description: Tabs, newlines and other spaces around a digit are trimmed too.
    edits:
      - {old: text.strip(" "), new: text.strip()}

  - id: swapped-faces-are-no-change
    source: pebble_pair.py
    description: Correcting 4, 3 to 3, 4 does nothing.
    edits:
      - old: raise ValueError("that turn is not recorded")
        new: |-
          raise ValueError("that turn is not recorded")
                  if sorted(read_faces(faces)) == sorted(self.sheet[player, round]):
                      return

  - id: one-level-of-undo
    source: pebble_pair.py
    description: Only the last change can be taken back.
    edits:
      - {old: self.history.append(self.sheet), new: "self.history = [self.sheet]"}

  - id: no-change-is-refused
    source: pebble_pair.py
    description: Saving the same faces and resetting an empty sheet are refusals.
    edits:
      - old: "if sheet != self.sheet:"
        new: |-
          if sheet == self.sheet:
                      raise ValueError("nothing would change")
                  else:

  - id: refusals-are-silent
    source: pebble_pair.py
    description: Add on a filled slot and Undo with no history are ignored without a word.
    edits:
      - {old: raise ValueError("that turn is already recorded"), new: return}
      - {old: raise ValueError("there is nothing to undo"), new: return}

  - id: pebble-pair-required-fields-only
    source: pebble_pair.py
    description: The state has no can_undo or can_reset.
    edits:
      - {old: '"can_undo": bool(self.history),', new: ""}
      - {old: '"can_reset": bool(self.sheet),', new: ""}
    not_tested:
      - pebble-pair.start/no-history
      - pebble-pair.*/on-offer
      - pebble-pair.*/disabled-*
