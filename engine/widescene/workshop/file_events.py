"""The system's notifications of changed files, through watchfiles.

It collects them on a native thread, until `close`. It is imported late, as only `--debug` needs it.
"""

import os
from collections.abc import Collection
from tempfile import TemporaryDirectory
from typing import Protocol

_MARKER_TIMEOUT = 5000  # milliseconds


class FileEvents(Protocol):
    """Watches files, and folders recursively. Failures raise `OSError` or `RuntimeError`."""

    def __init__(self, paths: Collection[str]) -> None: ...

    def take(self) -> set[str]:
        """The paths that have been touched since the last call."""

    def close(self) -> None: ...


class LiveFileEvents:
    """Gives the events that have arrived so far. One that is on its way comes with a later call."""

    def __init__(self, paths: Collection[str]) -> None:
        from watchfiles import watch

        self._batches = watch(
            *paths, watch_filter=None, debounce=1, step=1, rust_timeout=1, yield_on_timeout=True
        )
        next(self._batches)  # a generator does nothing until it is first asked

    def take(self) -> set[str]:
        return {path for _, path in next(self._batches)}

    def close(self) -> None:
        self._batches.close()


class SyncedFileEvents:
    """Gives the events of every change that was made before the call, as virtual time needs.

    `take` creates a marker file in a temporary folder that is watched too. Events arrive in order,
    so once the marker's has come, all earlier ones have.
    """

    def __init__(self, paths: Collection[str]) -> None:
        # The documented low-level interface. `watch` cannot start without waiting for its timeout.
        from watchfiles._rust_notify import RustNotify

        self._folder = TemporaryDirectory(prefix="widescene-")
        self._markers, self._count = os.path.realpath(self._folder.name), 0
        try:
            self._notify = RustNotify(
                [*paths, self._markers],
                debug=False,
                force_polling=False,
                poll_delay_ms=0,
                recursive=True,
                ignore_permission_denied=False,
            )
        except Exception:
            self._folder.cleanup()
            raise

    def take(self) -> set[str]:
        self._count += 1
        marker = os.path.join(self._markers, str(self._count))
        open(marker, "x").close()
        touched: set[str] = set()
        while marker not in touched:
            batch = self._notify.watch(0, 0, _MARKER_TIMEOUT, None)
            if batch == "signal":
                raise KeyboardInterrupt
            if isinstance(batch, str):
                raise TimeoutError("the system has dropped file events")
            touched.update(path for _, path in batch)
        os.unlink(marker)
        return {path for path in touched if not path.startswith(self._markers)}

    def close(self) -> None:
        self._notify.close()
        self._folder.cleanup()
