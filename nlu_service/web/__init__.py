"""The NLU service's HTTP side: its routes, and its calls to the personalization service."""
