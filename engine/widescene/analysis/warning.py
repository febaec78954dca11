"""`CheckWarning`."""

from ..faults import Fault


class CheckWarning(Fault):
    """A likely mistake that does not stop play. It reads `file:line: warning: cause`."""

    def __str__(self) -> str:
        return f"{self.where}: warning: {self.cause}" if self.where else f"warning: {self.cause}"
