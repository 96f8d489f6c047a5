//! Products of small integers: of two vectors, and of a vector with a layer's weights.

use bytemuck::cast;

use super::processor::{Narrow, Processor, Wide};

/// The weights from `IN` inputs to `OUT` outputs. `IN` is even and `OUT` a multiple of eight.
#[derive(Clone)]
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    /// For each pair of inputs, the two weights of every output.
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Block(Narrow);

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub(super) fn new(by_output: [[i16; IN]; OUT]) -> Self {
        let block = |index: usize| {
            let (input, output) = (index / (OUT / 8) * 2, index % (OUT / 8) * 8);
            Block(std::array::from_fn(|at| by_output[output + at / 2][input + at % 2]))
        };
        Self { blocks: (0..IN * OUT / 16).map(block).collect() }
    }

    #[inline(always)]
    pub(super) fn apply(&self, processor: Processor, input: &[i16; IN]) -> [i32; OUT] {
        let mut output = [0; OUT];
        let blocks = self.blocks[..IN * OUT / 16].chunks_exact(OUT / 8);
        for (pair, blocks) in input.as_chunks::<2>().0.iter().zip(blocks) {
            let pairs = cast([cast::<_, i32>(*pair); 8]);
            for (sums, block) in output.as_chunks_mut().0.iter_mut().zip(blocks) {
                processor.add_products(sums, pairs, block.0);
            }
        }
        output
    }
}

/// `N` is a multiple of sixteen.
#[inline(always)]
pub(super) fn dot<const N: usize>(processor: Processor, left: &[i16; N], right: &[i16; N]) -> i32 {
    let mut sums = Wide::default();
    for (left, right) in left.as_chunks().0.iter().zip(right.as_chunks().0) {
        processor.add_products(&mut sums, *left, *right);
    }
    sums.into_iter().fold(0, i32::wrapping_add)
}
