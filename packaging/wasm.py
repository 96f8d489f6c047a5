#!/usr/bin/env python3
"""Runs a command with a Rust that can build for WebAssembly."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools import PackError, output, run

TARGET = "wasm32-unknown-unknown"
CONDA_RUST = "1.96.0"


def environment() -> dict[str, str]:
    """Adds the target with rustup. Where that cannot, conda-forge has a whole toolchain with it."""
    libraries = output("rustc", "--print", "target-libdir", "--target", TARGET).strip()
    adding = ["rustup", "target", "add", TARGET]
    if Path(libraries).is_dir() or (shutil.which("rustup") and subprocess.call(adding) == 0):
        return dict(os.environ)
    rust = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "baltik/rust"
    if not (rust / "bin/cargo").exists():
        if not shutil.which("micromamba"):
            raise PackError(f"Rust lacks the target {TARGET}, and rustup could not add it")
        host = output("rustc", "--print", "host-tuple").strip()
        names = [
            f"{name}={CONDA_RUST}" for name in ["rust", f"rust-std-{host}", f"rust-std-{TARGET}"]
        ]
        run("micromamba", "create", "-qy", "-p", rust, "-c", "conda-forge", "--no-deps", *names)
    return {**os.environ, "PATH": f"{rust / 'bin'}{os.pathsep}{os.environ['PATH']}"}


if __name__ == "__main__":
    sys.exit(subprocess.call(sys.argv[1:], env=environment()))
