"""Keys, ciphers and the stores that hold the ciphertext."""
