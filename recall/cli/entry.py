"""The program `recall`. It takes charge of Ctrl-C before it imports anything that takes time."""

import os
import signal
import sys
import threading
from types import FrameType

INTERRUPTED = 130
_SAID = b"Interrupted.\n"
_was_interrupted = False


def was_interrupted() -> bool:
    """Libraries turn a KeyboardInterrupt into errors of their own, so the error cannot tell."""
    return _was_interrupted


def main() -> None:
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, _unwind)
    sys.unraisablehook = _unraisable
    try:
        from recall.cli.main import main as run_command

        run_command()
    except BaseException as error:
        if not (_was_interrupted or (isinstance(error, SystemExit) and error.code == INTERRUPTED)):
            raise
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
        os.write(2, _SAID)
        sys.exit(INTERRUPTED)
    finally:
        if signal.getsignal(signal.SIGINT) is _unwind:
            signal.signal(signal.SIGINT, _exit_at_once)


def _unwind(_signal: int, _frame: FrameType | None) -> None:
    """A second Ctrl-C does not wait for the cleaning up. Every command may be killed at any moment."""
    global _was_interrupted
    _was_interrupted = True
    signal.signal(signal.SIGINT, _exit_at_once)
    raise KeyboardInterrupt


def _exit_at_once(_signal: int, _frame: FrameType | None) -> None:
    os.write(2, _SAID)
    os._exit(INTERRUPTED)


def _unraisable(raised: "sys.UnraisableHookArgs") -> None:
    """Python would print an interrupt that lands in a finalizer, and carry on. So it is sent again."""
    if not _was_interrupted:
        sys.__unraisablehook__(raised)
    elif raised.exc_type is KeyboardInterrupt:
        signal.signal(signal.SIGINT, _unwind)
        threading.Timer(0.02, os.kill, (os.getpid(), signal.SIGINT)).start()
