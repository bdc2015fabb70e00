#!/usr/bin/env bash
# Installs the programs that the tests run, where they are missing. Without root, they go into .tools/.
set -euo pipefail
cd "$(dirname "$0")/.."
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

from_conda() { "$conda" create --quiet --yes --prefix "$PWD/.tools/$1" --override-channels --channel conda-forge "$2"; }

from_debian() {
    apt-get update --quiet
    DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "$@"
}

# Debian's packages can be fetched and unpacked by anyone, given package lists of one's own.
unpack_debian() {
    local root=$PWD/.tools/debian
    local own=(-o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root/cache" -o Debug::NoLocking=true)
    mkdir -p "$root/lists/partial" "$root/cache/archives/partial"
    apt-get "${own[@]}" update --quiet
    apt-get "${own[@]}" install --quiet --yes --no-install-recommends --download-only "$@"
    for package in "$root"/cache/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
}

if ! .venv/bin/python tests/support/postgres.py; then
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        from_debian postgresql
    elif [ -n "$conda" ]; then
        from_conda postgres postgresql
    elif command -v apt-get >/dev/null; then
        unpack_debian postgresql
    else
        echo "The tests need Postgres. Install it, or micromamba, and run this again." >&2
        exit 1
    fi
fi

# Without Chromium, the tests that open the report are skipped, and fail in CI.
if ! command -v chromium chromium-browser google-chrome >/dev/null && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    from_debian chromium
fi

# The same holds without Firefox, or without its driver, which Debian does not have.
if ! command -v firefox-esr firefox >/dev/null && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    from_debian firefox-esr
fi
if [ -n "$conda" ] && [ ! -x .tools/geckodriver/bin/geckodriver ] && ! command -v geckodriver >/dev/null; then
    from_conda geckodriver geckodriver
fi

# Without Compose, the one test that validates docker-compose.yml is skipped, and fails in CI.
if [ -n "$conda" ] && [ ! -x .tools/compose/bin/docker-compose ] && ! command -v docker-compose >/dev/null; then
    from_conda compose docker-compose
fi

if ! command -v java >/dev/null && [ ! -x .tools/java/bin/java ]; then
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        from_debian default-jre-headless
    elif [ -n "$conda" ]; then
        from_conda java "openjdk=21"
    else
        echo "The tests need Java 17 or later for Spark. Install it, or micromamba, and run this again." >&2
        exit 1
    fi
fi

# Without MinIO, the tests on S3 are skipped, and fail in CI.
if [ -n "$conda" ] && [ ! -x .tools/s3/bin/minio ] && ! command -v minio >/dev/null; then
    from_conda s3 minio-server
fi

# Trino is 750 MB, so it is installed only when it is asked for.
if [ "${1:-}" = trino ] && [ ! -d .tools/trino/opt/trino-server ]; then
    [ -n "$conda" ] || { echo "Trino's tests need micromamba, mamba or conda to install it." >&2; exit 1; }
    from_conda trino "trino-server=434"
fi
