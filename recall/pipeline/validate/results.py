"""What checking a batch found."""

from dataclasses import dataclass, field
from datetime import date

from recall.core.units import Unit


@dataclass(frozen=True)
class CheckResult:
    """A row of `recall_checks`."""

    first_day: date
    day: date
    table_name: str
    name: str
    severity: str
    success: bool
    observed_value: str


@dataclass
class Validation:
    results: list[CheckResult] = field(default_factory=list)
    blocked: list[tuple[Unit, str]] = field(default_factory=list)
    warnings: list[tuple[date, str]] = field(default_factory=list)

    @property
    def blocking_checks(self) -> list[CheckResult]:
        return [each for each in self.results if not each.success and each.severity == "block"]
