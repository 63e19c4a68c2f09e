"""Places a typed phrase on the speaker's calendar. It knows no words."""
