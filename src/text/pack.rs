//! Turns characters into bits, 64 at a time. Reading a ranking table is mostly this.
//!
//! One pass both converts the characters and checks them. It uses AVX2 where the processor has it,
//! and otherwise a portable path, which a test holds equal to it.

/// The two characters that a row is made of.
#[derive(Clone, Copy)]
pub(crate) struct Symbols {
    pub one: u8,
    pub zero: u8,
}

/// Sets a bit of `words` for each `one` in `text`, which has 64 bytes for each word.
///
/// Gives the bits of the last word whose bytes are either symbol, or 0 if an earlier word has any
/// other byte. Only the last can reach past the end of a row, so the others are checked together.
#[allow(unsafe_code)]
#[inline]
pub(crate) fn pack(text: &[u8], symbols: Symbols, words: &mut [u64]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(text, symbols, words) };
    }
    portable(text, symbols, words)
}

/// Runs `work`, compiled for AVX2 where the processor has it. That holds only for inlined code.
#[allow(unsafe_code)]
#[inline]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2.
        return unsafe { run(work) };
    }
    work()
}

/// Compares 32 bytes with each symbol at once, and `movemask` collects a bit from each comparison.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, unsafe_op_in_unsafe_fn)]
#[target_feature(enable = "avx2")]
unsafe fn with_avx2(text: &[u8], symbols: Symbols, words: &mut [u64]) -> u64 {
    use std::arch::x86_64::*;
    let (one, zero) = (_mm256_set1_epi8(symbols.one as i8), _mm256_set1_epi8(symbols.zero as i8));
    let bits = |mask| u64::from(_mm256_movemask_epi8(mask) as u32);
    // The valid bytes of all earlier halves, ANDed, and those of the two halves of the last word.
    let mut earlier = _mm256_set1_epi8(-1);
    let mut last = [earlier; 2];
    for (word, part) in words.iter_mut().zip(text.chunks_exact(64)) {
        earlier = _mm256_and_si256(earlier, _mm256_and_si256(last[0], last[1]));
        let mut ones = 0;
        for half in 0..2 {
            // SAFETY: `part` has two halves of 32 bytes.
            let bytes = _mm256_loadu_si256(part[32 * half..].as_ptr().cast());
            let is_one = _mm256_cmpeq_epi8(bytes, one);
            last[half] = _mm256_or_si256(is_one, _mm256_cmpeq_epi8(bytes, zero));
            ones |= bits(is_one) << (32 * half);
        }
        *word = ones;
    }
    if bits(earlier) == u64::from(u32::MAX) { bits(last[0]) | bits(last[1]) << 32 } else { 0 }
}

/// The same as `pack`, with eight characters at a time in an ordinary word (SWAR).
fn portable(text: &[u8], symbols: Symbols, words: &mut [u64]) -> u64 {
    let (mut earlier, mut last) = (u64::MAX, u64::MAX);
    for (word, part) in words.iter_mut().zip(text.chunks_exact(64)) {
        earlier &= last;
        let (mut ones, mut zeros) = (0, 0);
        for (index, eight) in part.chunks_exact(8).enumerate() {
            ones |= bytes_equal_to(eight, symbols.one) << (8 * index);
            zeros |= bytes_equal_to(eight, symbols.zero) << (8 * index);
        }
        last = ones | zeros;
        *word = ones;
    }
    if earlier == u64::MAX { last } else { 0 }
}

/// Appends `cells` to `words`, 64 to a word, with a set bit for each cell that is not 0.
pub(crate) fn pack_nonzero(cells: &[u8], words: &mut Vec<u64>) {
    // Whole words, and enough of them to spread the cost of calling `pack`.
    const CHUNK_CELLS: usize = 8 * 64;
    for chunk in cells.chunks(CHUNK_CELLS) {
        let mut padded = [0; CHUNK_CELLS];
        for (symbol, &cell) in padded.iter_mut().zip(chunk) {
            *symbol = u8::from(cell != 0);
        }
        let start = words.len();
        words.resize(start + (chunk.len() + 63) / 64, 0);
        pack(&padded, Symbols { one: 1, zero: 0 }, &mut words[start..]);
    }
}

/// A bit for each of `eight` bytes, set if that byte is `symbol`.
#[inline(always)]
fn bytes_equal_to(eight: &[u8], symbol: u8) -> u64 {
    // A byte times this is that byte in all eight places.
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    // Multiplying by this moves bit 8 × i to bit 56 + i, and no two terms of the product collide.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bytes = [0; 8];
    bytes.copy_from_slice(eight);
    // A byte of this is 0 where the text has the symbol.
    let difference = u64::from_le_bytes(bytes) ^ (LOW_BITS * u64::from(symbol));
    // Adding 0x7F to a byte's low seven bits carries into its top bit unless they are all 0. With
    // the byte's own top bit, that bit now says whether the byte differs.
    let differs = ((difference & (LOW_BITS * 0x7F)) + LOW_BITS * 0x7F) | difference;
    (!differs >> 7 & LOW_BITS).wrapping_mul(GATHER) >> 56
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_agree_with_the_definition_for_every_byte_in_every_place() {
        for (one, zero) in [(b'1', b'0'), (b'.', b'X')] {
            for (place, byte) in (0..192).flat_map(|place| (0..=255).map(move |b| (place, b))) {
                let mut text = [zero; 192];
                text.iter_mut().step_by(3).for_each(|cell| *cell = one);
                text[place] = byte;
                let is_valid = byte == one || byte == zero;
                let valid = match place {
                    _ if is_valid => u64::MAX,
                    0..128 => 0,
                    _ => !(1 << (place % 64)),
                };
                for path in [pack, portable] {
                    let mut words = [0; 3];
                    assert_eq!(path(&text, Symbols { one, zero }, &mut words), valid);
                    let is_set = |i: usize| words[i / 64] >> (i % 64) & 1 == 1;
                    assert!((0..text.len()).all(|i| is_set(i) == (text[i] == one)));
                }
            }
        }
    }
}
