"""Measures whether the frames that the assistant marks `act` are safe to act on."""
