"""Dutch, for the headings of its address books."""
