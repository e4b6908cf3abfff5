"""Kernels are cached, but never stale, and need no folder to cache in."""

import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT

KERNEL = """
from models_ml.compiled import kernel
from models_ml.between import FACTOR

@kernel
def scaled(number):
    return number * FACTOR
"""
CALL = "from models_ml.trial import scaled; print(scaled(10), len(scaled.stats.cache_hits))"


@pytest.fixture
def install(tmp_path):
    package = tmp_path / "models_ml"
    shutil.copytree(ROOT / "models_ml", package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "trial.py").write_text(KERNEL)
    (package / "between.py").write_text("from models_ml.constants import FACTOR")
    (package / "constants.py").write_text("FACTOR = 2")
    return package


def result_and_cache_hits(install, **variables):
    environment = os.environ | {"NUMBA_CACHE_DIR": ""} | variables
    command = [sys.executable, "-B", "-c", CALL]
    return subprocess.check_output(command, cwd=install.parent, env=environment, text=True).split()


def test_a_change_two_imports_away_is_compiled_in(install):
    assert result_and_cache_hits(install) == ["20", "0"]
    assert result_and_cache_hits(install) == ["20", "1"]
    (install / "constants.py").write_text("FACTOR = 3")
    assert result_and_cache_hits(install) == ["30", "0"]


def test_kernels_run_where_nothing_can_be_written(install):
    blocked = install / "__pycache__"
    blocked.touch()  # a file in place of the folder stops root too
    assert result_and_cache_hits(install, HOME=blocked, XDG_CACHE_HOME=blocked) == ["20", "0"]
