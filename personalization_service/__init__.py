"""The personalization service: encrypted profiles and the matcher."""
