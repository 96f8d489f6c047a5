//! Fuzzes the target that `BALTIK_FUZZ` names. The targets are in `src/fuzzing`.

#![no_main]

use std::sync::LazyLock;

use baltik::FuzzTarget;

static TARGET: LazyLock<&FuzzTarget> = LazyLock::new(|| {
    let name = std::env::var("BALTIK_FUZZ").unwrap_or_default();
    FuzzTarget::named(&name).expect("BALTIK_FUZZ names a target of src/fuzzing/mod.rs")
});

/// Puts the target's samples in `.fuzz/corpus/NAME`, where the fuzzer then finds them.
fn sow() -> std::io::Result<()> {
    let corpus = format!("{}/corpus/{}", env!("CARGO_MANIFEST_DIR"), TARGET.name);
    std::fs::create_dir_all(&corpus)?;
    let mut samples = TARGET.samples().into_iter().enumerate();
    samples.try_for_each(|(number, bytes)| std::fs::write(format!("{corpus}/{number}"), bytes))
}

libfuzzer_sys::fuzz_target!(init: sow().expect("the corpus can be written"), |bytes: &[u8]| {
    TARGET.accepts(bytes);
});
