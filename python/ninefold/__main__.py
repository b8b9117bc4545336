"""The `ninefold` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the terminal program on this process's arguments, and gives its exit status."""
    # Python's own handler would only note Ctrl-C, for a return that may never come.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["ninefold", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
