"""The settings of one experiment."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from recall.core.names import ALL, RETRIEVED
from recall.settings.fields import Day, LoggedName, Name, Section


class Primary(Section):
    metric: Literal["recall", "per_user", "click_through", "conversion"] = "recall"
    """`recall`, `per_user`, `click_through` or `conversion`"""
    signal: Name = ALL
    """only matches with this signal"""
    stage: Name = RETRIEVED
    """the stage of the recall"""
    provider: LoggedName = ALL
    """one provider, at stage `retrieved`"""

    @model_validator(mode="after")
    def _measured(self) -> Self:
        if self.provider != ALL and (self.metric, self.stage) != ("recall", RETRIEVED):
            raise ValueError("a single provider has only recall at stage retrieved")
        if self.metric == "per_user" and self.stage != RETRIEVED:
            raise ValueError("per_user has no stage")
        if self.metric in ("click_through", "conversion") and (self.metric == "conversion") == (self.signal == ALL):
            raise ValueError("conversion needs a signal, and click_through has none")
        return self


class Experiment(Section):
    control: LoggedName
    """the variant that the others are compared with"""
    start: Day
    """its first day"""
    end: Day | None = None
    """its last day"""
    split: dict[LoggedName, Annotated[float, Field(gt=0)]] = Field(default_factory=dict)
    """by variant, the planned sizes. Any other variant but the holdout is then no assignment"""
    holdout: LoggedName | None = None
    """a variant that is retrieved for and shown nothing"""
    primary: Primary = Primary()
    """the metric that decides it. Default: overall recall"""

    @property
    def planned_variants(self) -> list[str]:
        """Empty without a `split`."""
        return list(dict.fromkeys(filter(None, [*self.split, self.control, self.holdout]))) if self.split else []

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.end and self.end < self.start:
            raise ValueError(f"end {self.end} is before start {self.start}")
        return self
