"""The variations of an example that training sees, and its mock profiles."""
