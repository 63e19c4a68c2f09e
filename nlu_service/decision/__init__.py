"""How far a frame can be trusted, and whether to act on it."""
