import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from support.postgres import TOOLS
from support.project import CHECKOUT

pytestmark = pytest.mark.slow

SOURCES = {"recall": "recall", "sql": "recall/sql", "dags": "recall/dags", "plugins": "recall/plugins"}


def test_the_wheel_holds_every_file_and_runs_the_demo_outside_the_checkout(tmp_path):
    source = tmp_path / "source"
    for name in SOURCES:
        shutil.copytree(CHECKOUT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    wanted = {
        f"{packaged}/{file.relative_to(source / name)}"
        for name, packaged in SOURCES.items()
        for file in (source / name).rglob("*.*")
    }
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / name, source)
    uv = shutil.which("uv", path=TOOLS / "uv/bin") or "uv"
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path], cwd=source, check=True)
    [wheel] = tmp_path.glob("*.whl")
    assert wanted <= set(zipfile.ZipFile(wheel).namelist())

    # A new environment with the wheel alone. It borrows the dependencies, but not the checkout's editable install.
    environment = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    subprocess.run(
        [uv, "pip", "install", "--quiet", "--no-deps", "--python", environment / "bin/python", wheel], check=True
    )
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    command = [environment / "bin/recall", "demo", "--days", "10", "--seekers", "300"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": ""}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "keyword" in done.stdout
    assert "Published backward recall for" in (tmp_path / "demo/.recall/airflow/demo.log").read_text()
