"""The real Dockerfile, built and run by buildah on a base that `make deploy-tools` makes from Debian."""

import json
import os
import platform
import signal
import ssl
import subprocess

import psutil
import pytest

from parlour import Client
from parlour.v1.files_pb2 import IMAGE_FORMAT_PNG
from tests.operations.rigging import DEPLOY, http, run, tool
from tests.support.servers import KEY, KEYS, PATIENCE, ROOT, Child, environment, free_port
from tests.support.tables import FINISHED, X_WINS, Table

BASE = ROOT / ".tools/base.tar"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(1800),
    pytest.mark.skipif(not BASE.exists(), reason="`make deploy-tools` makes the base, as root on Debian"),
]


def storage(directory):
    """Layers are stacked where the kernel allows it, since `vfs` copies the whole image at each step."""
    places = ["--root", directory / "root", "--runroot", directory / "run"]
    trial = ["--root", directory / "trial", "--runroot", directory / "trial-run", "--storage-driver=overlay"]
    can_stack = subprocess.run([tool("buildah"), *trial, "info"], capture_output=True).returncode == 0
    return [*places, f"--storage-driver={'overlay' if can_stack else 'vfs'}"]


class Image:
    def __init__(self, directory):
        self._storage = storage(directory)
        self._empty = directory / "empty"
        self._empty.mkdir()
        base = self.buildah("from", "scratch")
        self.buildah("add", base, BASE, "/")
        self.buildah("config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", base)
        self.buildah("commit", "--rm", base, "localhost/base")
        # The C compiler's optimisation would be most of the build's time.
        quickly = "--build-arg=BASE=localhost/base", "--build-arg=MYPYC_OPT_LEVEL=0"
        self.build("localhost/parlour", *quickly, "--file", DEPLOY / "Dockerfile", ROOT)
        self.config = json.loads(self.buildah("inspect", "localhost/parlour"))["Docker"]["config"]
        self._container = self.buildah("from", "--pull-never", "localhost/parlour")

    def buildah(self, *arguments, **options):
        return run("buildah", *self._storage, *arguments, **options).strip()

    def build(self, tag, *arguments):
        self.buildah(
            *("build", "--isolation=chroot", "--format=docker", "--pull-never", f"--tag={tag}"),
            *("--secret", f"id=ca,src={os.environ.get('PIP_CERT') or ssl.get_default_verify_paths().cafile}"),
            *arguments,
        )

    def arguments(self, *command, **settings):
        """buildah has no read-only root, so each place where the user could write is mounted read-only."""
        shut = [f"--volume={self._empty}:{path}:ro" for path in ("/tmp", "/var/tmp", "/run/lock", "/data")]
        variables = [f"--env=PARLOUR_{name.upper()}={value}" for name, value in settings.items()]
        return ["run", "--isolation=chroot", *shut, *variables, self._container, "--", *command]

    def serve(self, child, **settings):
        arguments = self.arguments(*self.config["Entrypoint"], *self.config["Cmd"], **settings)
        child.spawn([tool("buildah"), *self._storage, *arguments], env=environment())


@pytest.fixture(scope="module")
def image():
    with Child() as scratch:
        scratch.spawn(["true"])
        yield Image(scratch.directory)


def test_it_has_no_root_no_build_tools_and_nowhere_to_write(image):
    def shell(script):
        return image.buildah(*image.arguments("sh", "-c", f"{script} 2>/dev/null; true"))

    assert shell("id -u") == "10001"
    assert (
        shell("for name in gcc cc make uv pip parlour; do command -v $name; done")
        == "/opt/parlour/bin/parlour"
    )
    assert shell(r"find / -xdev \( -path /dev -o -path /proc \) -prune -o -type d -writable -print") == ""


def test_it_will_not_serve_without_keys(image):
    assert "PARLOUR_HOST" in image.buildah(*image.arguments("parlour", "serve"), fails=True)


def test_a_plug_in_is_added_to_it(image):
    image.build(
        "localhost/four", "--build-arg=PARLOUR=localhost/parlour", ROOT / "services/examples/four_in_a_row"
    )
    container = image.buildah("from", "--pull-never", "localhost/four")
    inside = ("run", "--isolation=chroot", container, "--")
    assert "ok      drawing" in image.buildah(*inside, "parlour", "check", "four-in-a-row")
    assert image.buildah(*inside, "sh", "-c", "id -u; command -v pip; true") == "10001"


def test_a_game_is_played_against_it(image, redis_server):
    ports = {"host": "127.0.0.1", "http_port": free_port(), "grpc_port": free_port()}
    health_check = image.arguments(*image.config["Healthcheck"]["Test"][1:], **ports)
    assert "unhealthy" in image.buildah(*health_check, fails=True)
    with Child() as container, Client(f"127.0.0.1:{ports['grpc_port']}", KEY) as client:
        image.serve(container, **ports, api_keys=KEYS, redis_url=redis_server.url, workers=2)
        container.wait_for(lambda: '"event": "ready"' in container.log)
        image.buildah(*health_check)
        table = Table(client)
        assert table.play(*X_WINS).session.status == FINISHED
        assert client.render_session(session_id=table.id, format=IMAGE_FORMAT_PNG).content.startswith(
            b"\x89PNG"
        )
        start = client.start_game(game="backgammon", text="4HPwATDgc/ABMA").position
        assert client.suggest_move(game="backgammon", state=start.state).move in start.legal_moves
        engine = client.analyse_position(game="backgammon", state=start.state).engine
        assert engine.startswith("Open Sage") or platform.machine() != "x86_64"
        chess = client.start_game(game="chess").position
        assert client.analyse_position(game="chess", state=chess.state, level=1).engine.startswith(
            "Stockfish"
        )
        assert "<html" in http.get(f"http://127.0.0.1:{ports['http_port']}/").text

        inside = psutil.Process(container.process.pid).children(recursive=True)
        next(process for process in inside if process.name() == "parlour").send_signal(signal.SIGTERM)
        assert container.process.wait(PATIENCE) == 0, container.log
