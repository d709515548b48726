"""Why something was not done. Every message is written for the person who tried."""

from typing import Any, ClassVar


class TablewrightError(Exception):
    """Something was not done, and nothing changed."""

    code: ClassVar[str] = "error"

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.message = message
        self.details = details


class Malformed(TablewrightError):
    """The input is not what was expected, whatever the state of the game."""

    code = "malformed"


class Forbidden(TablewrightError):
    """It is not this seat's to do."""

    code = "forbidden"


class Refused(TablewrightError):
    """The rules do not allow it now. `rule` is the number of the one that stops it."""

    code = "refused"

    def __init__(self, message: str, rule: str = "", **details: Any) -> None:
        super().__init__(message, rule=rule, **details)
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.message} ({self.rule})" if self.rule else self.message
