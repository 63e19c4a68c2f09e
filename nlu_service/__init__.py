"""The NLU service: features, the network, the decoder and slot values."""
