"""The HTTP and process plumbing of both services."""
