"""Whom outgoing HTTPS calls trust."""

import ssl
from pathlib import Path

from nlu_common.errors import KithError


def client_context(authority: Path | None) -> ssl.SSLContext:
    """Trusts the system's authorities, and `authority` besides."""
    context = ssl.create_default_context()
    if authority:
        try:
            context.load_verify_locations(authority)
        except OSError as error:
            raise KithError(f"Cannot use --tls-ca {authority}: {error.strerror}.") from None
    return context
