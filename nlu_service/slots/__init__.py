"""From tagged words to slots with their matches and values."""
