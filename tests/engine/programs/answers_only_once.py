from _adapter import exchanges, send

send(next(exchanges())[1])
