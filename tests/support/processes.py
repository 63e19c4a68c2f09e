"""Helpers for tests that start real programs."""

import shutil
import socket
import time
from collections.abc import Callable
from typing import TypeVar

import pytest

T = TypeVar("T")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], T], what: str, seconds: float = 60) -> T:
    """Polls until `condition()` is true, and returns its value."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.02)
    return result


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def require_program(name: str, how_to_install: str) -> str:
    """The program's path. Without it the test is skipped, which in CI is a failure."""
    return shutil.which(name) or pytest.skip(f"{name} is not installed: {how_to_install}")
