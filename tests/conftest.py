import os

import pytest

from harness.redis_server import RedisServer
from harness.services import Services
from nlu_common.auth.key_folder import KeyFolder
from personalization_service.storage.keys.setup import init_keys

# The tests' models are too small to share among threads, which crawl on a busy machine.
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[-1]}"
    return report


@pytest.fixture
def redis_server(tmp_path):
    """An empty Redis of the test's own, which persists every write."""
    with RedisServer(
        tmp_path / "redis", "--appendonly", "yes", "--appendfsync", "always"
    ) as server:
        yield server


@pytest.fixture(scope="session")
def services(tmp_path_factory):
    """One `kith serve` for every test that leaves it running. A slow machine is no outage."""
    with Services(tmp_path_factory.mktemp("services"), "--match-timeout", "30000") as running:
        yield running


@pytest.fixture
def data_dir(tmp_path):
    """A data folder with fresh keys."""
    init_keys(KeyFolder(tmp_path / "data"))
    return tmp_path / "data"
