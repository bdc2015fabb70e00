import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib

import pytest

from support.postgres import TOOLS
from support.project import CHECKOUT

SOURCES = {"recall": "recall", "sql": "recall/sql", "dags": "recall/dags", "plugins": "recall/plugins"}


def uv(*arguments, **options):
    subprocess.run([shutil.which("uv", path=TOOLS / "uv/bin") or "uv", *arguments, "--quiet"], check=True, **options)


def as_wheel(source):
    uv("build", "--wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in ("init", "add --all", "commit --message all"):
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    return f"git+{source.as_uri()}"


def test_every_package_is_listed():
    listed = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = {file.parent.relative_to(CHECKOUT) for file in (CHECKOUT / "recall").rglob("*.py")}
    assert {".".join(folder.parts) for folder in folders} - set(listed) == set()


@pytest.mark.slow
@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_install_holds_every_file_and_runs_the_demo_outside_the_checkout(tmp_path, packed):
    source = tmp_path / "source"
    for name in SOURCES:
        shutil.copytree(CHECKOUT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    wanted = {
        f"{packaged}/{file.relative_to(source / name)}"
        for name, packaged in SOURCES.items()
        for file in (source / name).rglob("*.*")
    }
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)

    # A new environment with the package alone. It borrows the dependencies, but not the checkout's editable install.
    environment = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    uv("pip", "install", "--no-deps", "--python", environment / "bin/python", packed(source))
    [packages] = environment.glob("lib/*/site-packages")
    assert [name for name in wanted if not (packages / name).exists()] == []
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    command = [environment / "bin/recall", "demo", "--days", "10", "--seekers", "300"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": ""}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "keyword" in done.stdout
    assert "Published backward recall for" in (tmp_path / "demo/.recall/airflow/demo.log").read_text()
