import json
import os

from _adapter import exchanges

output = os.fdopen(1, "w", buffering=1 << 16)
for _, reply in exchanges():
    print(json.dumps(reply), file=output)
