#!/usr/bin/env bash
# Installs the wheel under constraints-airflow.txt, on Python 3.12, and runs pytest there with these arguments.
set -euo pipefail
cd "$(dirname "$0")/.."
uv=.tools/uv/bin/uv work=$PWD/.constrained
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

# With neither a Python 3.12 nor conda, uv downloads one.
python=$("$uv" python find --quiet --no-project --system 3.12 2>/dev/null || echo 3.12)
if [ "$python" = 3.12 ] && [ -n "$conda" ]; then
    python=$work/python/bin/python
    "$python" -c "" 2>/dev/null || "$conda" create --quiet --yes --prefix "$work/python" --override-channels --channel conda-forge python=3.12
fi
[ -d "$work/venv" ] || "$uv" venv --quiet --no-project --python "$python" "$work/venv"

# From a copy, because setuptools would add to the wheel whatever an earlier build left in build/.
rm -rf "$work/source"
mkdir "$work/source"
cp -R pyproject.toml README.md recall sql dags plugins "$work/source"
"$uv" build --quiet --wheel --python "$python" "$work/source"
wheel=$(echo "$work"/source/dist/*.whl)
"$uv" pip install --quiet --python "$work/venv" --compile-bytecode --reinstall-package retrieval-recall \
    --constraint constraints-airflow.txt "$wheel[s3,trino]" --group test

# The checkout is left off the path, so that the wheel is what is tested.
exec "$work/venv/bin/pytest" -o pythonpath=tests "$@"
