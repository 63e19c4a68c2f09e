import pytest

from harness.redis_cluster import RedisCluster, ask


@pytest.fixture(scope="session")
def running_cluster(tmp_path_factory):
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def redis_cluster(running_cluster):
    for node in running_cluster.nodes:
        ask(node, "FLUSHALL")
    return running_cluster
