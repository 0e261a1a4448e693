"""Runs a command until standard input closes, which it does however the server ends.

A tunnel that outlived a killed server would publish whatever next listened on that port.
"""

import os
import subprocess
import sys
import threading

_GRACE_SECONDS = 3


def _stop_at_end_of_input(child: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    child.terminate()
    threading.Event().wait(_GRACE_SECONDS)
    child.kill()


if __name__ == "__main__":
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{sys.argv[1]} cannot be run: {error.strerror}.")
    threading.Thread(target=_stop_at_end_of_input, args=[child], daemon=True).start()
    sys.exit(child.wait())
