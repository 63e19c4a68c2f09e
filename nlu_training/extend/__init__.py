"""Training that starts from a trained model, and keeps what it knows."""
