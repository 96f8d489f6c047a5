"""The archives and the source package hold what they must."""

import shutil
import tempfile
import unittest
from pathlib import Path

import pack
from notices import Crate, crate_notices
from tools import PROJECT, PackError, output

# Everything that the build reads.
SOURCES = ["src", "exercises", "fonts", "locales", "sprites", "packaging/icon"]


class Packing(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in pack.PROGRAMS:
            (self.folder / name).write_text("linux")
            (self.folder / f"{name}.exe").write_text("windows")

    def test_an_archive_has_its_systems_programs_and_licences(self) -> None:
        systems = [("baltik", "linux", "x11-dl"), ("baltik.exe", "windows", "cpal")]
        for target, (program, contents, own_crate) in zip(pack.TARGETS, systems, strict=True):
            shutil.unpack_archive(pack.pack(target, self.folder, self.folder), self.folder / target)
            (root,) = (self.folder / target).iterdir()
            self.assertEqual((root / program).read_text(), contents)
            for file in ["README.txt", "licences/baltik.txt", "licences/fonts/LICENSE-OFL.txt"]:
                self.assertGreater((root / file).stat().st_size, 500, file)
            self.assertTrue((root / "docs/teacher.cs.md").is_file())
            self.assertTrue((root / "CHANGELOG.md").is_file())
            notices = (root / "licences/crates.txt").read_text("utf-8")
            self.assertIn("Permission is hereby granted", notices)
            candidates = ["minifb", "x11-dl", "cpal", "proc-macro2", "winresource"]
            listed = [crate for crate in candidates if f"\n{crate} " in notices]
            self.assertEqual(listed, ["minifb", own_crate])

    def test_a_binary_at_the_limit_is_refused(self) -> None:
        (self.folder / "baltik").write_bytes(bytes(pack.LARGEST_BYTES))
        with self.assertRaisesRegex(PackError, f"{pack.LARGEST_BYTES:,}"):
            pack.pack(pack.TARGETS[0], self.folder, self.folder)

    def test_a_crate_with_no_licence_text_is_refused(self) -> None:
        with self.assertRaisesRegex(PackError, "stray"):
            crate_notices([Crate("stray", "1.0.0", "", "", self.folder)])

    def test_the_source_package_has_every_embedded_file(self) -> None:
        listed = output("cargo", "package", "--list", "--locked", "--allow-dirty")
        files = [file for folder in SOURCES for file in (PROJECT / folder).rglob("*")]
        files.append(PROJECT / "packaging/windows.manifest")
        needed = {file.relative_to(PROJECT) for file in files if not file.is_dir()}
        self.assertEqual(needed - set(map(Path, listed.splitlines())), set())
