"""How large a profile may be."""

from personalization_service.errors import TooLarge

MAX_ENTRIES = 100_000
MAX_LISTS = 32
MAX_CHARACTERS = 200
MAX_ALIASES = 20
MAX_COMPLETIONS = 100
MAX_UPLOAD_BYTES = 32 << 20
# Room for the largest upload with its assigned ids. It stops a profile that grows list by list.
MAX_STORED_BYTES = 64 << 20


def check_size(*, entries: int = 0, lists: int = 0, stored_bytes: int = 0) -> None:
    if entries > MAX_ENTRIES:
        raise TooLarge(f"A profile is limited to {MAX_ENTRIES:,} entries in all its lists.")
    if lists > MAX_LISTS:
        raise TooLarge(f"A profile is limited to {MAX_LISTS} lists.")
    if stored_bytes > MAX_STORED_BYTES:
        raise TooLarge(f"A profile is limited to {MAX_STORED_BYTES >> 20} MiB as stored.")
