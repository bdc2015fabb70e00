"""A Postgres server of the tests' own, on loopback. Run as a script, it exits 1 if none is installed."""

import os
import pwd
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"


def find_programs():
    on_path = shutil.which("initdb")
    found = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True),
        *([Path(on_path).resolve()] if on_path else []),
        *TOOLS.glob("postgres/bin/initdb"),
        *TOOLS.glob("debian/usr/lib/postgresql/*/bin/initdb"),
    ]
    return next((file.parent for file in found if (file.parent / "postgres").exists()), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, password="s3cret-pw", replica_of=None):
        self.password, self.port = password, free_port()
        self._programs = find_programs()
        assert self._programs, "Postgres is not installed. `make test` installs it."
        # Not pytest's own folder: initdb refuses root, and its stand-in must be able to enter every parent.
        self._folder = Path(tempfile.mkdtemp(prefix="recall-postgres-", dir="/tmp"))
        self._user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
        (self._folder / "password").write_text(password)
        for path in (self._folder, self._folder / "password") if self._user else ():
            os.chown(path, self._user.pw_uid, self._user.pw_gid)
        if replica_of:
            self._call(
                "pg_basebackup", "-d", replica_of.url("postgres"), "--write-recovery-conf", "--checkpoint=fast", "-N"
            )
        else:
            self._call(
                "initdb", "-U", "recall", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale", "-N"
            )
        self.start()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c timezone=Asia/Kolkata"
        self._call("pg_ctl", "-w", "-l", "log", "-o", options, "start")

    def stop(self):
        self._call("pg_ctl", "-w", "-m", "immediate", "stop")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, database):
        return f"postgresql://recall:{self.password}@127.0.0.1:{self.port}/{database}"

    def execute(self, sql, database="postgres"):
        import psycopg2

        connection = psycopg2.connect(self.url(database))
        connection.autocommit = True
        try:
            connection.cursor().execute(sql)
        finally:
            connection.close()

    def new_database(self):
        name = f"test_{uuid.uuid4().hex[:12]}"
        self.execute(f"create database {name}")
        return self.url(name)

    def _call(self, program, *arguments):
        libraries = ":".join(map(str, TOOLS.glob("debian/usr/lib/*-linux-gnu")))
        identity = {"user": self._user.pw_uid, "group": self._user.pw_gid, "extra_groups": []} if self._user else {}
        subprocess.run(
            [self._programs / program, "-D", self._folder / "data", *arguments],
            cwd=self._folder,
            env={"LC_ALL": "C", "LD_LIBRARY_PATH": libraries, "PATH": os.environ["PATH"]},
            stdout=subprocess.DEVNULL,
            check=True,
            **identity,
        )


if __name__ == "__main__":
    sys.exit(0 if find_programs() else 1)
