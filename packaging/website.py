"""Builds the static site, and the page that `baltik export` puts a project in."""

import base64
import contextlib
import functools
import hashlib
import json
import lzma
import shutil
import subprocess
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

import wasm
from notices import crate_notices, linked_crates
from tools import PROJECT, PackError, output, run, target_folder

WEB = PROJECT / "web"
MODULES = ["studio", "player"]
# Browsers have had SIMD since 2023. The stack is what Linux gives the desktop's main thread.
RUST_FLAGS = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"]
# A browser keeps work by the address, so it has to be the same each time.
PORT = 8123

GLUE = """export default async function (host, module) {
%s
await wasm_bindgen({ module_or_path: module });
return wasm_bindgen;
}
"""


def npm(*arguments: str) -> str:
    """What npm prints in the folder of the page's sources."""
    if not (program := shutil.which("npm")):
        raise PackError("the site needs Node.js, with its npm")
    return output(program, "--prefix", str(WEB), *arguments)


def compile_modules() -> Path:
    """Builds both modules, and gives their folder."""
    # Panics name their files, and a builder's home is nobody's business.
    flags = [*RUST_FLAGS, f"--remap-path-prefix={Path.home()}=~"]
    environment = {**wasm.environment(), "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags)}
    command = ["cargo", "build", "--locked", "--profile", "browser", "--target", wasm.TARGET]
    subprocess.run([*command, "--examples"], cwd=PROJECT, env=environment, check=True)
    return target_folder() / wasm.TARGET / "browser/examples"


def bundle(name: str, *options: str) -> str:
    """A script of web/src with all that it imports."""
    fixed = ["--bundle", "--minify", "--target=es2022", "--charset=utf8", "--log-level=error"]
    return npm("exec", "--", "esbuild", str(WEB / f"src/{name}.ts"), *fixed, *options).strip()


def bind(module: Path) -> tuple[bytes, str]:
    """A module as it travels, and the script that drives it."""
    name, folder = module.stem, module.parent / "bound"
    tool = ["--manifest-path", str(WEB / ".bindgen/Cargo.toml"), "--locked", "--quiet"]
    run("cargo", "run", *tool, "--target-dir", target_folder() / "bindgen", "--", module, folder)
    glue = folder / f"{name}.mjs"
    glue.write_text(GLUE % (folder / f"{name}.js").read_text("utf-8"), "utf-8")
    return packed((folder / f"{name}_bg.wasm").read_bytes()), bundle(name, f"--alias:glue={glue}")


def packed(contents: bytes) -> bytes:
    """A quarter smaller than with gzip."""
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 23, "pb": 0}]
    return lzma.compress(contents, check=lzma.CHECK_CRC32, filters=filters)


def in_base64(contents: bytes) -> str:
    """As a page can hold it."""
    return base64.b64encode(contents).decode()


def in_base85(contents: bytes) -> str:
    """Ascii85 with `~` for `<`, which could end an element. An xz file has whole words."""
    digits = base64.a85encode(contents).replace(b"z", b"!!!!!")
    return digits.replace(b"<", b"~").decode()


def page(script: str, *, bar: str = "", progress: str = "", cargo: str = "") -> bytes:
    """The one page, around a script that is the only one allowed to run in it."""
    text = Template((WEB / "page.html").read_text("utf-8")).substitute(
        icon=in_base64((PROJECT / "packaging/icon/64.png").read_bytes()),
        script_hash="sha256-" + in_base64(hashlib.sha256(script.encode()).digest()),
        script=script,
        bar=bar,
        progress=progress,
        cargo=cargo,
    )
    return text.encode()


def licences() -> bytes:
    """The project's, the fonts', the unpacker's and the crates'."""
    files = [PROJECT / "LICENSE", PROJECT / "fonts/README.md", *sorted(PROJECT.glob("fonts/LIC*"))]
    unpacker = (WEB / "node_modules/xz-decompress/dist/package/xz-decompress.js").read_text("utf-8")
    texts = [file.read_text("utf-8") for file in files] + [unpacker.partition("*/")[0] + "*/"]
    return "\n\n".join([*texts, crate_notices(linked_crates(wasm.TARGET)[1:])]).encode()


def build() -> Path:
    """Gives the site's folder."""
    if not (WEB / "node_modules/xz-decompress").is_dir():
        npm("ci", "--omit=dev", "--ignore-scripts")
    modules, notices = compile_modules(), licences()
    (studio, opening), (player, playing) = (bind(modules / f"{name}.wasm") for name in MODULES)
    module = f"studio-{hashlib.sha256(studio).hexdigest()[:16]}.bin"
    cargo = ['<script id="project" type="application/json"></script>'] + [
        f'<script id="{name}" type="text/plain">{in_base85(contents)}</script>'
        for name, contents in [("module", player), ("notices", packed(notices))]
    ]
    bar = (WEB / "bar.html").read_text("utf-8")
    files = {
        module: studio,
        "index.html": page(
            opening, progress=f'value="0" max="{len(studio)}" data-module="{module}"'
        ),
        "player.html": page(playing, bar=bar, cargo="\n".join(cargo)),
        "licences.txt": notices,
        "pages.js": bundle("pages").encode(),
        "icon.png": (PROJECT / "packaging/icon/64.png").read_bytes(),
    }
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    defined = [f"--define:VERSION={json.dumps(version)}", f"--define:MODULE={json.dumps(module)}"]
    files["offline.js"] = bundle("offline", *defined).encode()
    return save(files, target_folder() / "web")


def save(files: dict[str, bytes], folder: Path) -> Path:
    """Leaves alone a file that is the same, or cargo would build the binary again."""
    folder.mkdir(exist_ok=True)
    for old in folder.glob("studio-*.bin"):
        if old.name not in files:
            old.unlink()
    for name, contents in files.items():
        if not (folder / name).is_file() or (folder / name).read_bytes() != contents:
            (folder / name).write_bytes(contents)
    return folder


def serve(site: Path) -> None:
    """Serves the site to this computer alone, and opens it in the browser."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", PORT), handler) as server:
        print(f"http://localhost:{PORT}/  (Ctrl+C ends it)", flush=True)
        webbrowser.open(f"http://localhost:{PORT}/")
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
