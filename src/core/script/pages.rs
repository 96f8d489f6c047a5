//! The long lists of a snapshot, in pages that it shares with the snapshot before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::heap::{Heap, VALUE_BYTES};
use super::value::{Handle, Value};

const VALUES_IN_PAGE: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Pages(BTreeMap<Handle, Vec<Arc<[Value]>>>);

/// Zero and minus zero are equal, but not the same.
fn are_same(one: &[Value], other: &[Value]) -> bool {
    one.len() == other.len()
        && one.iter().zip(other).all(|pair| match pair {
            (Value::Whole(one), Value::Whole(other)) => one == other,
            (Value::Real(one), Value::Real(other)) => one.to_bits() == other.to_bits(),
            (one, other) => one == other,
        })
}

impl Pages {
    /// Leaves those lists empty.
    pub(super) fn taken_from(heap: &mut Heap, earlier: Option<&Self>) -> Self {
        let long = heap.all_lists().filter(|(_, values)| values.len() >= VALUES_IN_PAGE);
        let paged = long.map(|(handle, values)| {
            let known = earlier.and_then(|earlier| earlier.0.get(&handle));
            let page = |(index, page): (usize, &[Value])| {
                let same = known.and_then(|known| known.get(index)).filter(|it| are_same(it, page));
                same.map_or_else(|| page.into(), Arc::clone)
            };
            (handle, std::mem::take(values).chunks(VALUES_IN_PAGE).enumerate().map(page).collect())
        });
        Self(paged.collect())
    }

    pub(super) fn give_back(self, heap: &mut Heap) {
        for (handle, values) in heap.all_lists() {
            self.0.get(&handle).inspect(|pages| *values = pages.concat());
        }
    }

    /// What these and the heap that they were taken from take, with an equal share of each shared page.
    pub(super) fn bytes_with(&self, heap: &Heap) -> usize {
        self.0.values().flatten().fold(heap.bytes(), |bytes, page| {
            let whole = page.len() * VALUE_BYTES;
            bytes - whole + whole.div_ceil(Arc::strong_count(page)) + size_of_val(page)
        })
    }
}
