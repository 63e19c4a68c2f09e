"""Language understanding that knows its user."""
