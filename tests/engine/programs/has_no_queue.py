import json
import sys

from _adapter import BankIt, send

for request in map(json.loads, sys.stdin):
    reply = {"seq": request["seq"]}
    if request["op"] == "hello":
        send(reply | {"protocol": 1, "games": ["bank-it"], "queue": False})
        continue
    assert "queue" not in request
    if request["op"] == "new":
        game = BankIt()
    elif request["op"] == "reset" or not game.winner:
        game.queue, game.cursor = [request.get("face")], 0
        getattr(game, request["op"])()
    send(reply | {"state": game.state() | {"cursor": None}})
