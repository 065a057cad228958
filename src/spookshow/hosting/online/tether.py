"""Runs a command until this program's input closes, as it does however the server ends.

It is run by its path, and so needs only the standard library.
"""

import os
import subprocess
import sys
import threading
import time

_SECONDS_TO_LEAVE = 1


def _end_with_input(child: "subprocess.Popen[bytes]") -> None:
    os.read(0, 1)
    child.terminate()
    # cloudflared would go on carrying open sockets for half a minute.
    time.sleep(_SECONDS_TO_LEAVE)
    child.kill()


if __name__ == "__main__":
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=_end_with_input, args=(child,), daemon=True).start()
    try:
        sys.exit(child.wait())
    finally:
        child.kill()
