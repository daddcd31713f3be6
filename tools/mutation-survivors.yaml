# Mutants that are still correct engines. `make mutation` fails if any other survives, and if one
# of these is killed.
survivors:
  - why: Permitted. The wording of a refusal is free.
    mutants:
      - 'bank_it.py _refuse_after_a_win: raise ValueError(None)'
      - 'bank_it.py _refuse_after_a_win: raise ValueError("XXthe game is overXX")'
      - 'bank_it.py _refuse_after_a_win: raise ValueError("THE GAME IS OVER")'
      - 'bank_it.py _next_face: raise ValueError(None)'
      - 'bank_it.py _next_face: raise ValueError("XXthe queue is used up: more fixture data is requiredXX")'
      - 'bank_it.py _next_face: raise ValueError("THE QUEUE IS USED UP: MORE FIXTURE DATA IS REQUIRED")'
      - 'pebble_pair.py read_faces: raise ValueError(None)'
      - 'pebble_pair.py read_faces: raise ValueError("XXeach face must be one digit from 1 to 6XX")'
      - 'pebble_pair.py read_faces: raise ValueError("EACH FACE MUST BE ONE DIGIT FROM 1 TO 6")'
      - 'pebble_pair.py add: raise ValueError(None)'
      - 'pebble_pair.py add: raise ValueError("XXthere is no such player or roundXX")'
      - 'pebble_pair.py add: raise ValueError("THERE IS NO SUCH PLAYER OR ROUND")'
      - 'pebble_pair.py add: raise ValueError("XXthat turn is already recordedXX")'
      - 'pebble_pair.py add: raise ValueError("THAT TURN IS ALREADY RECORDED")'
      - 'pebble_pair.py correct: raise ValueError(None)'
      - 'pebble_pair.py correct: raise ValueError("XXthat turn is not recordedXX")'
      - 'pebble_pair.py correct: raise ValueError("THAT TURN IS NOT RECORDED")'
      - 'pebble_pair.py undo: raise ValueError(None)'
      - 'pebble_pair.py undo: raise ValueError("XXthere is nothing to undoXX")'
      - 'pebble_pair.py undo: raise ValueError("THERE IS NOTHING TO UNDO")'
  - why: Permitted. The engine omits an optional field, whose checks become not_tested.
    mutants:
      - 'bank_it.py state: "XXfaceXX": self.face,'
      - 'bank_it.py state: "FACE": self.face,'
      - 'bank_it.py state: "XXcursorXX": self.cursor,'
      - 'bank_it.py state: "CURSOR": self.cursor,'
      - 'bank_it.py state: "XXtargetXX": TARGET,'
      - 'bank_it.py state: "TARGET": TARGET,'
      - 'bank_it.py state: "XXledgerXX": list(self.ledger),'
      - 'bank_it.py state: "LEDGER": list(self.ledger),'
      - 'pebble_pair.py state: "XXcan_undoXX": bool(self.history),'
      - 'pebble_pair.py state: "CAN_UNDO": bool(self.history),'
      - 'pebble_pair.py state: "XXcan_resetXX": bool(self.sheet),'
      - 'pebble_pair.py state: "CAN_RESET": bool(self.sheet),'
  - why: Permitted. Tabs and other spaces around a digit may be trimmed too.
    mutants:
      - 'pebble_pair.py read_faces: first, second = (text.strip(None) for text in typed)'
  - why: Equivalent. The name is used only in annotations.
    mutants:
      - 'pebble_pair.py module: Slot = None'
      - 'pebble_pair.py module: Faces = None'
