"""The CNN-TriCRF in torch."""
