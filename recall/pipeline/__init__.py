"""The pipeline. `runner.py` shows its steps in order, and each step has a module."""

from recall.pipeline.runner import Preview, RunResult, awaited, preview, run

__all__ = ["Preview", "RunResult", "awaited", "preview", "run"]
