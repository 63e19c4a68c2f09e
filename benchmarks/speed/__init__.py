"""How fast a personalized parse is, beside the floor of HTTP, DistilBERT and Rasa."""

import os

# Before ONNX Runtime is imported, here and in the servers that this starts.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
