"""A MinIO server of the tests' own, on loopback."""

import json
import os
import shutil
import subprocess
import time
import uuid

import botocore.session
import httpx
import s3fs

from support.postgres import TOOLS, free_port

SECRET = "s3-s3cret-key"


def find_minio():
    return shutil.which("minio", path=f"{TOOLS / 's3/bin'}{os.pathsep}{os.environ['PATH']}")


class S3:
    def __init__(self, folder, region="us-east-1"):
        self._folder, self._address = folder, f"127.0.0.1:{free_port()}"
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://{self._address}",
            "AWS_ACCESS_KEY_ID": "recall",
            "AWS_SECRET_ACCESS_KEY": SECRET,
            "AWS_DEFAULT_REGION": region,
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "AWS_MAX_ATTEMPTS": "1",
            "NO_PROXY": "127.0.0.1",
        }
        self.start()

    def start(self):
        variables = {
            "MINIO_ROOT_USER": "recall",
            "MINIO_ROOT_PASSWORD": SECRET,
            "MINIO_SITE_REGION": self.environment["AWS_DEFAULT_REGION"],
            "MINIO_UPDATE": "off",
            "MINIO_BROWSER": "off",
        }
        self._process = subprocess.Popen(
            [find_minio(), "server", "--quiet", "--address", self._address, self._folder / "data"],
            env={"HOME": str(self._folder), "MINIO_CI_CD": "on", **variables},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while not self._is_ready():
            assert self._process.poll() is None
            time.sleep(0.1)

    def _is_ready(self):
        try:
            return httpx.get(f"http://{self._address}/minio/health/cluster", trust_env=False).status_code == 200
        except httpx.TransportError:
            return False

    def stop(self):
        self._process.kill()
        self._process.wait()

    @property
    def files(self):
        return s3fs.S3FileSystem(use_listings_cache=False)

    def new_bucket(self):
        name = f"test-{uuid.uuid4().hex[:12]}"
        self.files.mkdir(name)
        return f"s3://{name}"

    def role_limited_to(self, url):
        """The environment of credentials that may use one folder, and nothing else."""
        bucket, _, prefix = url.removeprefix("s3://").partition("/")
        listing = {"Action": ["s3:ListBucket"], "Resource": [f"arn:aws:s3:::{bucket}"]}
        listing["Condition"] = {"StringLike": {"s3:prefix": [f"{prefix}/*"]}}
        objects = {"Action": ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"]}
        objects["Resource"] = [f"arn:aws:s3:::{bucket}/{prefix}/*"]
        policy = {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", **each} for each in (listing, objects)]}
        sts = botocore.session.Session().create_client("sts", endpoint_url=f"http://{self._address}")
        role = "arn:aws:iam::000000000000:role/team"
        given = sts.assume_role(RoleArn=role, RoleSessionName="team", Policy=json.dumps(policy))["Credentials"]
        return {
            "AWS_ACCESS_KEY_ID": given["AccessKeyId"],
            "AWS_SECRET_ACCESS_KEY": given["SecretAccessKey"],
            "AWS_SESSION_TOKEN": given["SessionToken"],
        }

    def move_in(self, project):
        """Put a project's logs and workspace into a new bucket, and leave no log on disk."""
        bucket = self.new_bucket()
        for file in [file for file in project.folder.rglob("*") if file.is_file() and file != project.config]:
            self.files.pipe_file(f"{bucket}/logs/{file.relative_to(project.folder)}", file.read_bytes())
            file.unlink()

        def moved(value):
            if isinstance(value, dict):
                return {
                    key: f"{bucket}/logs/{inner}" if key == "path" else moved(inner) for key, inner in value.items()
                }
            return value

        project.set(**moved(project.values), workspace=f"{bucket}/recall")
        return bucket
