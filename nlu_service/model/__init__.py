"""A trained model: its schema, its files and its network."""
