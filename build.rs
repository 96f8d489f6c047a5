//! Watches the embedded folders, embeds the site, and gives the Windows programs their resources and their stack.

use std::path::Path;
use std::{env, fs, io};

const ICON_SIDES: [u16; 6] = [16, 24, 32, 48, 64, 256];

/// What Linux gives the main thread; Windows would give 1 or 2 MB.
const STACK_BYTES: u32 = 8 << 20;

fn main() {
    // `include_dir!` cannot ask for this itself.
    for path in ["exercises", "locales", "sprites", "packaging/icon", "packaging/windows.manifest"]
    {
        println!("cargo::rerun-if-changed={path}");
    }
    add_site().expect("BALTIK_SITE names the folder that `packaging/pack.py web` has made");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
    let stack = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={stack}{STACK_BYTES}");
    // The resource compiler comes with either C compiler, and the programs also run without it.
    if let Err(error) = add_resources() {
        println!("cargo::warning=no icon and no sharp scaling, for lack of resources: {error}");
    }
}

/// Lists the files that `baltik export` and `baltik serve` need. A build with no site gets none.
fn add_site() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=BALTIK_SITE");
    let mut list = String::new();
    if let Some(site) = env::var_os("BALTIK_SITE") {
        println!("cargo::rerun-if-changed={}", site.display());
        let mut files =
            fs::read_dir(site)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| !file.ends_with("licences.txt") && !file.ends_with("offline.js"));
        files.sort();
        for file in files {
            list += &format!(
                "({:?}, include_bytes!({:?})),",
                file.file_name().unwrap_or_default(),
                std::path::absolute(&file)?
            );
        }
    }
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("site.rs"),
        format!("&[{list}]"),
    )
}

fn add_resources() -> io::Result<()> {
    let icon = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("baltik.ico");
    fs::write(&icon, icon_file()?)?;
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set_manifest_file("packaging/windows.manifest")
        .set("ProductName", "Baltík")
        // Windows shows this as the program's name.
        .set("FileDescription", "Baltík")
        .set("LegalCopyright", "MIT licence")
        .compile()
}

/// An `.ico` is a count, 16 bytes on each picture, and then their PNG files as they are.
fn icon_file() -> io::Result<Vec<u8>> {
    let mut directory = [0, 1, ICON_SIDES.len() as u16].map(u16::to_le_bytes).concat();
    let (first, mut pictures) = (directory.len() + 16 * ICON_SIDES.len(), Vec::new());
    for side in ICON_SIDES {
        let picture = fs::read(format!("packaging/icon/{side}.png"))?;
        // A side of 256 is written as 0; then no palette, one plane, and 32 bits a pixel.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        directory.extend((picture.len() as u32).to_le_bytes());
        directory.extend(((first + pictures.len()) as u32).to_le_bytes());
        pictures.extend(picture);
    }
    Ok([directory, pictures].concat())
}
