from _adapter import exchanges

for _, reply in exchanges():
    print(reply, flush=True)
