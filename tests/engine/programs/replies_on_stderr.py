import json
import sys

from _adapter import exchanges

for _, reply in exchanges():
    print(json.dumps(reply), file=sys.stderr)
