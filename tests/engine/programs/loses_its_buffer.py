"""As with a PrintWriter in Java, nothing flushes its replies, not even its exit."""

import io
import json

from _adapter import exchanges

buffer = io.StringIO()
for _, reply in exchanges():
    print(json.dumps(reply), file=buffer)
