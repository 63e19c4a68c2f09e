"""What both services share: words, wire types, token checks and error replies."""
