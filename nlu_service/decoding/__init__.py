"""From the network's scores to intents and tags."""
