"""Gathers the licences of what gets into a binary."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from tools import PROJECT, PackError, output

LICENCE_FILE = re.compile(r"licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
# These ask for no notice beside a binary.
WITHOUT_NOTICE = {"0BSD", "BSL-1.0", "CC0-1.0"}


@dataclass(frozen=True)
class Crate:
    """A package that cargo knows."""

    name: str
    version: str
    licence: str
    source: str
    folder: Path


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
