"""A correct Bank it engine, for the scripts beside this one to spoil in one way each."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "reference_engine"))
from bank_it import DEFAULT_QUEUE, BankIt


def exchanges(lines=sys.stdin):
    """Each request, with its correct reply."""
    game = None
    for line in lines:
        request = json.loads(line)
        reply = {"seq": request["seq"]}
        if request["op"] == "hello":
            yield request, reply | {"protocol": 1, "name": "test-engine", "games": ["bank-it"]}
            continue
        try:
            if request["op"] == "new":
                game = BankIt(request.get("queue", DEFAULT_QUEUE))
            else:
                getattr(game, request["op"])()
        except ValueError as refusal:
            reply["refused"] = str(refusal)
        yield request, reply | {"state": game.state()}


def send(reply, end="\n", **options):
    print(json.dumps(reply, **options), end=end, flush=True)
