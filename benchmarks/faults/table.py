"""Every row. Each takes a `Lab` and whether to run in full, and yields `Finding`s."""

from benchmarks.faults import (
    access,
    bad_input,
    changes,
    crashes,
    crowds,
    losses,
    neighbours,
    outages,
    tampering,
)

ROWS = {
    row.__name__: row
    for row in (
        crashes.kill_during_writes,
        crashes.cluster_failover,
        outages.down_or_hung,
        outages.full_store,
        losses.bad_writes,
        losses.redis_replaced,
        crowds.concurrent_patches,
        changes.key_rotation,
        changes.rolling_restart,
        tampering.altered_records,
        tampering.bad_tokens,
        access.let_in,
        access.overlapping_groups,
        neighbours.greedy_user,
        crowds.soak,
        bad_input.fuzzing,
        bad_input.past_limits,
    )
}
