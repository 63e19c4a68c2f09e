"""Where sealed records are kept: SQLite, Redis or Redis Cluster."""
