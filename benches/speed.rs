//! The benchmarks, which are in `src/benchmarks`.

fn main() {
    baltik::benchmarks();
}
