"""Real servers on loopback, for the length of a `with` block."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pyarrow import fs

HOST = "127.0.0.1"
USER = "analyst"
PASSWORD = "s3:cr@t/wo#rd?"


def free_ports(count):
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server((HOST, 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


@contextmanager
def running(command, check_ready, folder, stop, **options):
    log = folder / "server.log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, cwd=folder, **options) as server,
    ):
        try:
            deadline = time.monotonic() + 120
            while True:
                try:
                    check_ready()
                    break
                except (OSError, subprocess.CalledProcessError):
                    assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                    time.sleep(0.2)
            yield
        finally:
            server.send_signal(stop)


@contextmanager
def postgresql():
    """Yield the port of a server that asks USER for PASSWORD."""
    in_debian = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    path = os.pathsep.join([os.environ["PATH"], *in_debian])
    programs = Path(shutil.which("initdb", path=path)).resolve().parent
    [port] = free_ports(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "password").write_text(PASSWORD)
        as_user = {"user": "nobody"} if os.geteuid() == 0 else {}  # the server refuses root
        if as_user:
            shutil.chown(folder, **as_user)
        initdb = ["-D", "data", "-U", USER, "--pwfile=password", "--auth=scram-sha-256", "-N"]
        subprocess.run(
            [programs / "initdb", *initdb, "-E", "UTF8", "--no-locale"],
            cwd=folder,
            check=True,
            capture_output=True,
            **as_user,
        )
        where = ["-h", HOST, "-p", str(port)]
        command = [str(programs / "postgres"), "-D", "data", "-k", "", "-F", *where]

        def check_ready():
            subprocess.run([programs / "pg_isready", "-q", *where], check=True)

        with running(command, check_ready, folder, signal.SIGINT, **as_user):
            yield port


@contextmanager
def s3(bucket):
    """Yield the endpoint of a SeaweedFS that asks for USER's key, and a client of it."""
    services = ["master", "volume", "filer", "s3"]
    options = [f"-{service}.port{kind}" for service in services for kind in ("", ".grpc")]
    ports = dict(zip(options, free_ports(len(options)), strict=True))
    endpoint = f"http://{HOST}:{ports['-s3.port']}"
    store = fs.S3FileSystem(
        access_key=USER,
        secret_key=PASSWORD,
        region="us-east-1",
        endpoint_override=endpoint,
        allow_bucket_creation=True,
    )

    def check_ready():
        socket.create_connection((HOST, ports["-s3.port"])).close()
        store.create_dir(bucket)
        with store.open_output_stream(f"{bucket}/.ready") as file:
            file.write(b"ready")

    with tempfile.TemporaryDirectory() as name:
        keys = [{"accessKey": USER, "secretKey": PASSWORD}]
        identity = {"name": USER, "credentials": keys, "actions": ["Admin", "Read", "Write"]}
        Path(name, "s3.json").write_text(json.dumps({"identities": [identity]}))
        command = [
            *("weed", "server", f"-dir={name}", f"-ip={HOST}", f"-ip.bind={HOST}"),
            *("-s3", "-s3.config=s3.json", f"-s3.ip.bind={HOST}", "-s3.port.iceberg=0"),
            *("-master.telemetry=false", "-master.peers=none", "-master.volumeSizeLimitMB=64"),
            *(f"-filer.localSocket={name}/filer.sock", f"-s3.localSocket={name}/s3.sock"),
            *(f"{option}={port}" for option, port in ports.items()),
        ]
        with running(command, check_ready, Path(name), signal.SIGKILL):
            yield endpoint, store
