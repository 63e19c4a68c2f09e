"""User tokens (issued locally or by an identity provider) and the server token."""
