"""The types that cross a process boundary: requests, frames and matches."""
