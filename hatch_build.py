"""Packs the protos into the wheel. With HATCH_BUILD_HOOKS_ENABLE=true, mypyc compiles the busiest code."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MARK = "# Compiled by mypyc in the wheel."
"""The busiest rules have this line, and so do most modules of a move's path.

A compiled class cannot be subclassed in plain Python, or copied, so no `Game` or `Position` is among them.
"""
PACKAGES = (
    "services/parlour_kit",
    "services/parlour_games",
    "services/parlour_server",
    "clients/python/parlour",
)
IS_COMPILED = os.environ.get("HATCH_BUILD_HOOKS_ENABLE") in ("1", "true")


class Build(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return ["mypy==2.5.0", "setuptools", "types-protobuf"] if IS_COMPILED else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        protos = run_path(str(Path(self.root, "clients/python/parlour/protos/__init__.py")))
        for name, path in protos["proto_files"]().items():
            build_data["force_include"][str(path)] = f"parlour_server/bundled/parlour/protos/{name}"
        if IS_COMPILED:
            self._compile(build_data)

    def _compile(self, build_data: dict[str, Any]) -> None:
        self._copy = Path(tempfile.mkdtemp())
        for package in map(Path, PACKAGES):
            shutil.copytree(self.root / package, self._copy / package.name)
        files = [path for path in sorted(self._copy.glob("**/*.py")) if MARK in path.read_text("utf-8")]
        # The libraries are not installed here, and `make lint` has checked the types against them.
        command = [sys.executable, "-m", "mypyc", "--follow-imports=silent", "--ignore-missing-imports"]
        variables = {"MYPYC_DEBUG_LEVEL": "0", **os.environ}
        names = [path.relative_to(self._copy) for path in files]
        subprocess.run([*command, *names], cwd=self._copy, env=variables, check=True)
        for library in (*self._copy.glob("*.so"), *self._copy.glob("parlour_*/**/*.so")):
            build_data["force_include"][str(library)] = str(library.relative_to(self._copy))
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if IS_COMPILED and version != "editable":
            shutil.rmtree(self._copy)
