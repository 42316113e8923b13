"""A worker's start. It settles its place among processes before the slow imports."""

import os
import signal
import sys

NICENESS = 10

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if sys.platform != "win32":
        os.nice(NICENESS)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing printed is taken for a reply

    from gridlab.live.workers.inside import serve

    serve(os.fdopen(os.dup(0), "rb"), replies)
