"""A supervised worker. Its job comes on standard input, which closes when the parent dies."""

import os
import pickle
import shutil
import signal
import socket
import sys
import threading
from pathlib import Path

from nlu_common.errors import KithError
from nlu_common.serving.processes.jobs import Job

READY = "ready"


def main() -> None:
    # Ctrl-C reaches the whole group, but the parent chooses the order of stopping.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    module, settings, descriptors, scratch = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_die_with_parent, args=[scratch], daemon=True).start()
    job = Job(sys.argv[1], module, settings, [socket.socket(fileno=fd) for fd in descriptors])

    from nlu_common.serving.processes.server import serve

    try:
        serve(job, lambda: print(READY, flush=True))
    except KithError as error:
        print(" ".join(str(error).split()), flush=True)
        sys.exit(1)


def _die_with_parent(scratch: Path) -> None:
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


if __name__ == "__main__":
    main()
