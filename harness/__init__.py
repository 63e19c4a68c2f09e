"""Real processes for the tests and the benchmarks to drive."""
