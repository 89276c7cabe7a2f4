"""script/play in a copy of the checkout, where pip and voiceplay only say how they were called."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my games"
    shutil.copytree(ROOT / "script", root / "script")
    (root / "pyproject.toml").touch()
    (root / "constraints.txt").touch()
    with (root / "script" / "setup.bash").open("a") as setup:
        setup.write("can_apt() { false; }\n")
    (root / ".venv" / "bin").mkdir(parents=True)
    for name in ("python", "voiceplay"):
        (root / ".venv" / "bin" / name).write_text('#!/bin/sh\necho "$@"\n')
        (root / ".venv" / "bin" / name).chmod(0o755)
    return root


def play(checkout, *arguments):
    command = [checkout / "script" / "play", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


@pytest.mark.parametrize(
    ("given", "run"),
    [
        ("", ""),
        ("rimtik --lang fr", "play rimtik --lang fr"),
        ("--bots 2", "play rumble --bots 2"),
        ("models verify", "models verify"),
        ("--help", "--help"),
    ],
)
def test_arguments_reach_voiceplay_and_stdout_is_left_to_it(checkout, given, run):
    assert play(checkout, *given.split()).stdout == run + "\n"


def test_pip_runs_only_when_the_requirements_change(checkout):
    assert "pip install" in play(checkout).stderr
    assert "pip install" not in play(checkout).stderr
    (checkout / "constraints.txt").write_text("numpy==2.0.0")
    assert "pip install" in play(checkout).stderr
