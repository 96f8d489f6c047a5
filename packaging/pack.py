#!/usr/bin/env python3
"""Builds the release binaries, and packs each system's with the read-me and every licence."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu"]
PROGRAMS = ["baltik", "pbrain-baltik"]
LARGEST_BYTES = 15_000_000
LICENCE_FILE = re.compile(r"licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
# These ask for no notice beside a binary.
WITHOUT_NOTICE = {"0BSD", "BSL-1.0", "CC0-1.0"}
# Where Debian and MSYS2 keep the notices of the C runtime that a GNU build for Windows links in.
MINGW_NOTICES = [
    "share/doc/mingw-w64-common/copyright",
    "share/licenses/crt/COPYING.MinGW-w64-runtime.txt",
]


class PackError(Exception):
    """Why there is no archive."""


@dataclass(frozen=True)
class Crate:
    """A package that cargo knows."""

    name: str
    version: str
    licence: str
    source: str
    folder: Path


def output(*command: str) -> str:
    """What a command prints in the project's folder."""
    return subprocess.check_output(command, cwd=PROJECT, encoding="utf-8")


def linked_crates(target: str) -> list[Crate]:
    """The project, and then the crates whose code gets into a target's binaries."""
    listing = ["--locked", "--target", target, "--edges", "normal,no-proc-macro"]
    tree = output("cargo", "tree", *listing, "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output(
        "cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target
    )
    crates = [
        Crate(
            package["name"],
            package["version"],
            package["license"] or "",
            package["repository"] or "",
            Path(package["manifest_path"]).parent,
        )
        for package in json.loads(metadata)["packages"]
        if (package["name"], "v" + package["version"]) in linked
    ]
    return sorted(crates, key=lambda crate: (crate.folder != PROJECT, crate.name))


def rust_notices() -> Path:
    """The folder in which the toolchain keeps its own licences and the usual texts."""
    return Path(output("rustc", "--print", "sysroot").strip()) / "share/doc/rust"


def licence_texts(crate: Crate) -> list[str]:
    """A crate's own licence files or, if it ships none, the usual text of a licence it offers."""
    found = [path for path in crate.folder.iterdir() if LICENCE_FILE.match(path.name)]
    files = sorted(file for path in found for file in [path, *path.glob("*")] if file.is_file())
    if not files and "AND" not in crate.licence:
        names = sorted(re.split(r" OR |/", crate.licence))
        usual = [rust_notices() / "licenses" / f"{name}.txt" for name in names]
        files = [file for file in usual if file.is_file()][:1]
    if not files and crate.licence not in WITHOUT_NOTICE:
        raise PackError(f"{crate.name} {crate.version} has no text for “{crate.licence}”")
    return [file.read_text("utf-8", errors="replace").strip() for file in files]


def crate_notices(crates: list[Crate]) -> str:
    """The list of crates, and then each distinct licence text under those that have it."""
    holders = defaultdict(list)
    for crate in crates:
        for text in licence_texts(crate):
            holders[text].append(f"{crate.name} {crate.version}")
    rows = [f"{crate.name} {crate.version}: {crate.licence}  {crate.source}" for crate in crates]
    parts = ["The programs contain these Rust crates.\n\n" + "\n".join(rows)]
    parts += ["\n".join(names) + "\n\n" + text for text, names in holders.items()]
    return f"\n\n{'=' * 80}\n".join(parts) + "\n"


def copy_mingw_notices(destination: Path) -> None:
    """Takes them from beside the compiler, or says that they have to be added."""
    compiler = shutil.which("x86_64-w64-mingw32-gcc")
    places = [Path(compiler).resolve().parents[1] / name for name in MINGW_NOTICES if compiler]
    if found := next(filter(Path.is_file, places), None):
        shutil.copy(found, destination)
    else:
        print("warning: the archive lacks MinGW-w64's notices", file=sys.stderr)


def build(target: str) -> Path:
    """Builds a target's binaries, and gives their folder."""
    command = ["cargo", "build", "--release", "--locked", "--target", target]
    subprocess.run(command, cwd=PROJECT, check=True)
    metadata = json.loads(output("cargo", "metadata", "--no-deps", "--format-version=1"))
    return Path(metadata["target_directory"]) / target / "release"


def pack(target: str, binaries: Path, destination: Path) -> Path:
    """Makes a target's archive, and gives its path."""
    is_windows = "windows" in target
    programs = [binaries / (name + ".exe" * is_windows) for name in PROGRAMS]
    for program in programs:
        if (size := program.stat().st_size) >= LARGEST_BYTES:
            raise PackError(f"{program} has {size:,} bytes, and must stay under {LARGEST_BYTES:,}")
    project, *crates = linked_crates(target)
    name = f"{project.name}-{project.version}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / name
        licences = root / "licences"
        fonts = shutil.ignore_patterns("*.ttf")
        shutil.copytree(PROJECT / "fonts", licences / "fonts", ignore=fonts)
        shutil.copy(PROJECT / "packaging/README.txt", root)
        shutil.copy(PROJECT / "CHANGELOG.md", root)
        shutil.copytree(PROJECT / "docs", root / "docs")
        shutil.copy(PROJECT / "LICENSE", licences / "baltik.txt")
        shutil.copy(rust_notices() / "COPYRIGHT-library.html", licences / "rust.html")
        (licences / "crates.txt").write_text(crate_notices(crates), "utf-8")
        if target.endswith("windows-gnu"):
            copy_mingw_notices(licences / "mingw-w64.txt")
        for program in programs:
            Path(shutil.copy(program, root)).chmod(0o755)
        kind = "zip" if is_windows else "gztar"
        return Path(shutil.make_archive(str(destination.resolve() / name), kind, scratch, name))


def main() -> None:
    """Packs the targets that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=TARGETS, help="by default %(default)s")
    parser.add_argument("--binaries", type=Path, help="a folder with one target's built binaries")
    parser.add_argument("--out", type=Path, default=PROJECT / "target/archives")
    options = parser.parse_args()
    if options.binaries and len(options.targets) != 1:
        parser.error("--binaries needs exactly one target")
    try:
        for target in options.targets:
            print(pack(target, options.binaries or build(target), options.out))
    except (PackError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
