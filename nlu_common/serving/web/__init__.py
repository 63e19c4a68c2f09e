"""The HTTP plumbing that both services share."""
