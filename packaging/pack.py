#!/usr/bin/env python3
"""Builds the site and the release binaries, and packs each system's with every licence."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import website
from notices import crate_notices, linked_crates, rust_notices
from tools import PROJECT, PackError, run, target_folder

TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu"]
PROGRAMS = ["baltik", "pbrain-baltik"]
LARGEST_BYTES = 28_000_000
# Where Debian and MSYS2 keep the notices of the C runtime that a GNU build for Windows links in.
MINGW_NOTICES = [
    "share/doc/mingw-w64-common/copyright",
    "share/licenses/crt/COPYING.MinGW-w64-runtime.txt",
]


def copy_mingw_notices(destination: Path) -> None:
    """Takes them from beside the compiler, or says that they have to be added."""
    compiler = shutil.which("x86_64-w64-mingw32-gcc")
    places = [Path(compiler).resolve().parents[1] / name for name in MINGW_NOTICES if compiler]
    if found := next(filter(Path.is_file, places), None):
        shutil.copy(found, destination)
    else:
        print("warning: the archive lacks MinGW-w64's notices", file=sys.stderr)


def build(site: Path, target: str | None) -> Path:
    """Builds a target's binaries, or this computer's, with the site inside. Gives their folder."""
    os.environ["BALTIK_SITE"] = str(site)
    run("cargo", "build", "--release", "--locked", *(["--target", target] if target else []))
    return target_folder() / (target or "") / "release"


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
    kinds = "`web` for the site, or systems to make archives for; by default %(default)s"
    parser.add_argument("targets", nargs="*", default=TARGETS, help=kinds)
    parser.add_argument("--binaries", type=Path, help="a folder with one target's built binaries")
    parser.add_argument("--out", type=Path, default=PROJECT / "target/archives")
    parser.add_argument("--open", action="store_true", help="serve the site, and open it")
    parser.add_argument("--site-only", action="store_true", help="with `web`, build no binary")
    options = parser.parse_args()
    if options.binaries and len(options.targets) != 1:
        parser.error("--binaries needs exactly one target")
    try:
        site = None if options.binaries else website.build()
        for target in options.targets:
            if target != "web":
                binaries = build(site, target) if site else options.binaries
                print(pack(target, binaries, options.out))
            elif site and not options.site_only:
                print(build(site, None) / PROGRAMS[0])
        if site:
            print(site)
            if options.open:
                website.serve(site)
    except (PackError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
