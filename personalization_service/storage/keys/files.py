"""Writes key files: whole or not at all, on the disk before they are used, for the owner alone."""

import os
import stat
import tempfile
from pathlib import Path

from nlu_common.errors import KithError


def create_file(path: Path, content: bytes) -> bool:
    """False if the file was there already, even if another process has only just made it."""
    return not path.exists() and _write(path, content, replace=False)


def replace_file(path: Path, content: bytes) -> None:
    _write(path, content, replace=True)


def _write(path: Path, content: bytes, replace: bool) -> bool:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
            draft = Path(scratch, path.name)
            draft.touch(mode=0o600)
            draft.write_bytes(content)
            _sync(draft)
            if replace:
                _keep_access(path.stat(), draft)
                draft.replace(path)
            else:
                path.hardlink_to(draft)
        _sync(path.parent)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.exists():
            return False
        raise KithError(f"Cannot write {path}: {error.strerror}.") from None
    return True


def _keep_access(old: os.stat_result, draft: Path) -> None:
    """A rotation run as root must leave a file that the services can still read."""
    draft.chmod(stat.S_IMODE(old.st_mode))
    os.chown(draft, old.st_uid, old.st_gid)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
