"""The two Python packages: what they hold, what they need, and that neither harms the other."""

import subprocess
import sys
import sysconfig
import tomllib
from functools import partial
from zipfile import ZipFile

import pytest
from packaging.markers import Marker

from parlour.protos import proto_files
from tests.clients.programs import run
from tests.support.servers import ROOT, run_parlour

UV = [sys.executable, "-m", "uv", "--system-certs", "--quiet"]


def protos_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.proto")}


def test_the_written_protos_compile_by_themselves(tmp_path):
    assert run_parlour("protos", tmp_path / "new/protos").returncode == 0
    written = protos_in(tmp_path / "new/protos")
    assert {name for name in protos_in(ROOT / "protos") if name.startswith("parlour/")} < written.keys()
    run(
        sys.executable,
        "-m",
        "grpc_tools.protoc",
        "-I.",
        "-o",
        tmp_path / "all",
        *written,
        cwd=tmp_path / "new/protos",
    )
    refused = run_parlour("protos", tmp_path / "all")
    assert (refused.returncode, "is a file" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("system", "machine", "tag"),
    [
        ("linux", "x86_64", "manylinux"),
        ("linux", "aarch64", "manylinux"),
        ("darwin", "x86_64", "macosx"),
        ("darwin", "arm64", "macosx"),
    ],
)
def test_every_locked_dependency_has_a_wheel(system, machine, tag):
    packages = {each["name"]: each for each in tomllib.loads((ROOT / "uv.lock").read_text())["package"]}
    there, needed = {"sys_platform": system, "platform_machine": machine}, ["parlour"]
    for name in needed:
        for need in packages[name].get("dependencies", ()):
            if need["name"] not in needed and (
                "marker" not in need or Marker(need["marker"]).evaluate(there)
            ):
                needed.append(need["name"])

    def fits(url):
        return url.endswith("-any.whl") or (tag in url and (machine in url or "universal2" in url))

    assert "grpcio" in needed
    assert [
        name for name in needed[1:] if not any(fits(each["url"]) for each in packages[name].get("wheels", ()))
    ] == []


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """The server's and the client's, each built from its source archive."""
    folder = tmp_path_factory.mktemp("wheels")
    for source in (ROOT, ROOT / "clients/python"):
        subprocess.run([*UV, "build", "--out-dir", folder, source], check=True)
    return {wheel.name.partition("-")[0]: wheel for wheel in folder.glob("*.whl")}


@pytest.mark.slow
def test_the_wheels_hold_the_protos_and_share_no_file(wheels):
    server, client = (set(ZipFile(wheels[name]).namelist()) for name in ("parlour", "parlour_client"))
    assert not server & client
    assert "parlour_kit/__init__.py" in server
    for names in (server, client):
        assert {
            name.partition("/protos/")[2] for name in names if name.endswith(".proto")
        } == proto_files().keys()


@pytest.mark.slow
def test_either_package_outlives_the_other(wheels, tmp_path):
    python, inside = tmp_path / "bin/python", partial(run, cwd=tmp_path)
    inside(*UV, "venv", "--python", sys.executable, tmp_path)
    (installed,) = tmp_path.glob("lib/*/site-packages")
    # The dependencies are borrowed. A folder that is named in this way does not bring the checkout with it.
    (installed / "zz.pth").write_text(sysconfig.get_path("purelib"))

    def pip(action, *what):
        inside(*UV, "pip", action, "--python", python, *what)

    def assert_client_works():
        assert inside(python, "-I", "-c", "import parlour; print(parlour.__file__)").startswith(
            str(installed)
        )
        folder = tmp_path / f"protos-{len(list(tmp_path.iterdir()))}"
        inside(python, "-I", "-m", "parlour.protos", folder)
        assert protos_in(folder) == {name: path.read_bytes() for name, path in proto_files().items()}

    pip("install", "--no-deps", *wheels.values())
    pip("uninstall", "parlour")
    assert_client_works()

    pip("install", "--no-deps", wheels["parlour"])
    (installed / "parlour/v1/__init__.py").unlink()
    (installed / "parlour/v1/__init__.py").write_text("raise ImportError('stubs of another release')")
    inside(tmp_path / "bin/parlour", "verify", "--help")

    pip("uninstall", "parlour-client")
    assert_client_works()
    inside(tmp_path / "bin/parlour", "protos", "again")
    assert protos_in(tmp_path / "again").keys() == proto_files().keys()
