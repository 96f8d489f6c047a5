//! How much memory a run really has when the limit on its values stops it.

use super::memory;
use crate::core::locale::Language;
use crate::project::{Bundle, Setup};

const LIMIT_KB: f64 = 256.0 * 1024.0;

/// What each pass of an endless loop keeps.
const SHAPES: [(&str, &str); 12] = [
    ("numbers", "append all, n"),
    ("short texts", "append all, \"t\" + n"),
    ("texts of 25 bytes", "append all, pad(n, 25)"),
    ("texts of 1 kB", "append all, pad(n, 1025)"),
    ("one text", "line = line + line + n"),
    ("pairs", "append all, [n, n]"),
    ("a chain", "all = [all, n]"),
    ("grown lists", "append all, []\nrepeat 5\nappend all[n - 1], n\nend"),
    ("objects", "append all, new Box"),
    ("one table", "known[3 * n] = n"),
    ("small tables", "append all, table()\nall[n - 1][n] = n"),
    ("with garbage", "append all, [n]\nline = pad(n, 99)"),
];

pub(super) fn run() {
    println!("The memory of a run at its limit of 256 MB, as a share of that (aim: at most 1.2)");
    for (name, pass) in SHAPES {
        let source = format!(
            "object Box\nx = 0\nend\nall = []\nknown = table()\nline = \"\"\nn = 0\nrepeat forever\nn += 1\n{pass}\nend"
        );
        let Ok(setup) =
            Setup::of_script(Bundle { source, ..Bundle::default() }, &[], Language::English)
        else {
            unreachable!("{name} has no mistakes")
        };
        let rise = memory::rise(|| {
            let mut run = setup.start(0);
            while !run.is_over() {
                run.advance(&[]);
            }
            assert_eq!(run.fault().map(|fault| fault.message.id()), Some("run-too-much-memory"));
        });
        println!("  {name:20} {:.2}", rise.unwrap_or(f64::NAN) / LIMIT_KB);
    }
}
