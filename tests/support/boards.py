"""The simulated job board, run through the pipeline."""

from datetime import date

import yaml

from recall.simulate.board import simulate
from recall.simulate.world import Scenario
from support.project import Project


def simulated_board(folder, warehouse=None, **scenario):
    project = Project(folder)
    project.config.unlink()
    simulate(Scenario(date(2026, 3, 30), **scenario), project.config)
    project.values = yaml.safe_load(project.config.read_text())
    project.set(warehouse=warehouse).run(31)
    return project
