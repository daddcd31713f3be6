"""Both games. After any bad input, a score is the JSON value that the argument gives."""

import json
import sys

from _adapter import send
from bank_it import DEFAULT_QUEUE, BankIt
from pebble_pair import PebblePair

for request in map(json.loads, sys.stdin):
    reply, op = {"seq": request.pop("seq")}, request.pop("op")
    if op == "hello":
        send(reply | {"protocol": 1, "games": ["bank-it", "pebble-pair"]})
        continue
    if op == "new":
        is_bank_it = request["game"] == "bank-it"
        game = BankIt(request.get("queue", DEFAULT_QUEUE)) if is_bank_it else PebblePair()
        spoilt = {}
    else:
        try:
            getattr(game, op)(**request)
        except ValueError as refusal:
            reply["refused"] = str(refusal)
            if op in ("roll", "add", "correct") and not game.state().get("winner"):
                value = json.loads(sys.argv[1])
                spoilt = {"subtotal": value} if is_bank_it else {"totals": {"Ari": value}}
    send(reply | {"state": game.state() | spoilt})
