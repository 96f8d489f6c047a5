"""What the packing scripts share: the project's folder, and running its tools."""

import json
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


class PackError(Exception):
    """Why there is no archive."""


def output(*command: str) -> str:
    """What a command prints in the project's folder."""
    return subprocess.check_output(command, cwd=PROJECT, encoding="utf-8")


def run(*command: str | Path) -> None:
    """Runs a command in the project's folder."""
    subprocess.run(command, cwd=PROJECT, check=True)


def target_folder() -> Path:
    """Where cargo builds."""
    metadata = json.loads(output("cargo", "metadata", "--no-deps", "--format-version=1"))
    return Path(metadata["target_directory"])
