"""From words, the previous turn and matches to the network's input."""
