"""A Trino server of the tests' own, on loopback, with tables in memory and Iceberg tables in a folder."""

import os
import subprocess
import time
from contextlib import closing

import trino

from support.postgres import TOOLS, free_port

TRINO_HOME = TOOLS / "trino"
_PLUGINS = ("memory", "iceberg")


class Trino:
    def __init__(self, folder):
        self.port, self.lake = free_port(), folder / "lake"
        server = TRINO_HOME / "opt/trino-server"
        files = {
            "config.properties": f"""
                coordinator=true
                node.environment=test
                node.bind-ip=127.0.0.1
                node.internal-address=127.0.0.1
                http-server.http.port={self.port}
                http-server.log.enabled=false
                discovery.uri=http://127.0.0.1:{self.port}
                plugin.dir={folder}/plugin
                task.concurrency=2
            """,
            "catalog/memory.properties": "connector.name=memory\nmemory.max-data-per-node=512MB",
            "catalog/lake.properties": f"""
                connector.name=iceberg
                iceberg.catalog.type=testing_file_metastore
                hive.metastore.catalog.dir={self.lake.as_uri()}
            """,
        }
        for made in (folder / "etc/catalog", folder / "plugin", self.lake):
            made.mkdir(parents=True)
        for name, text in files.items():
            (folder / "etc" / name).write_text("\n".join(map(str.strip, text.splitlines())))
        for name in _PLUGINS:
            (folder / "plugin" / name).symlink_to(server / "plugin" / name)
        options = [
            "-Xmx1500m",
            "-XX:TieredStopAtLevel=1",
            "-Djdk.attach.allowAttachSelf=true",
            "-Dconfig=etc/config.properties",
        ]
        with (folder / "log").open("w") as log:
            self._process = subprocess.Popen(
                [TRINO_HOME / "bin/java", *options, "-cp", f"{server}/lib/*", "io.trino.server.TrinoServer"],
                cwd=folder,
                env={"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "AWS_EC2_METADATA_DISABLED": "true"},
                stdout=log,
                stderr=log,
            )
        while not self._is_ready():
            assert self._process.poll() is None, (folder / "log").read_text()[-3000:]
            time.sleep(0.5)

    def url(self, schema, catalog="memory"):
        return f"trino://recall@127.0.0.1:{self.port}/{catalog}/{schema}"

    def execute(self, sql, schema="default", catalog="memory"):
        with closing(
            trino.dbapi.connect("127.0.0.1", self.port, "recall", catalog=catalog, schema=schema, timezone="UTC")
        ) as connection:
            return connection.cursor().execute(sql).fetchall()

    def stop(self):
        self._process.kill()
        self._process.wait()

    def _is_ready(self):
        try:
            self.execute("create table if not exists ready as select 1 as one")
        except trino.exceptions.Error:
            return False
        return True
