"""How fast a personalized parse is for a crowd of users, beside the floor of HTTP and others."""

import os

# Before ONNX Runtime is imported, here and in the servers that this starts.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
