"""Makes, reads and rotates a deployment's keys."""
