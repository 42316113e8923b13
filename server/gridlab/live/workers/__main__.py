"""A worker's start. It takes over its pipes and signals before the slow imports."""

import os
import signal

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing printed is taken for a reply

    from gridlab.live.workers.inside import serve

    serve(os.fdopen(os.dup(0), "rb"), replies)
