//! Turns 64 characters into 64 bits. Reading a ranking table is mostly this.

/// The positions in `text` that hold `one`, and those that hold `one` or `zero`.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline]
pub(crate) fn pack(text: &[u8; 64], one: u8, zero: u8) -> (u64, u64) {
    use std::arch::x86_64::{
        _mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8, _mm_or_si128, _mm_set1_epi8,
    };
    let (mut ones, mut valid) = (0, 0);
    for (index, part) in text.chunks_exact(16).enumerate() {
        // SAFETY: every x86-64 processor has SSE2, and the load covers the 16 bytes of `part`.
        unsafe {
            let part = _mm_loadu_si128(part.as_ptr().cast());
            let is_one = _mm_cmpeq_epi8(part, _mm_set1_epi8(one as i8));
            let is_zero = _mm_cmpeq_epi8(part, _mm_set1_epi8(zero as i8));
            ones |= (_mm_movemask_epi8(is_one) as u64) << (16 * index);
            valid |= (_mm_movemask_epi8(_mm_or_si128(is_one, is_zero)) as u64) << (16 * index);
        }
    }
    (ones, valid)
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use self::portable as pack;

/// The same, eight characters at a time in an ordinary word.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline]
pub(crate) fn portable(text: &[u8; 64], one: u8, zero: u8) -> (u64, u64) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let positions = |word: u64, symbol: u8| {
        let difference = word ^ (EACH * u64::from(symbol));
        let differs = ((difference & (EACH * 0x7F)) + EACH * 0x7F) | difference;
        // The product gathers the low bit of each byte in the top byte.
        (!differs >> 7 & EACH).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    let (mut ones, mut zeros) = (0, 0);
    for (index, part) in text.chunks_exact(8).enumerate() {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(part);
        ones |= positions(u64::from_le_bytes(bytes), one) << (8 * index);
        zeros |= positions(u64::from_le_bytes(bytes), zero) << (8 * index);
    }
    (ones, ones | zeros)
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_paths_agree_with_the_definition_for_every_byte_in_every_place() {
        for (one, zero) in [(b'1', b'0'), (b'.', b'X')] {
            for (place, byte) in (0..64).flat_map(|place| (0..=255).map(move |b| (place, b))) {
                let mut text = [zero; 64];
                text.iter_mut().step_by(3).for_each(|cell| *cell = one);
                text[place] = byte;
                let at = |symbol| (0..64).map(|i| u64::from(text[i] == symbol) << i).sum::<u64>();
                let expected = (at(one), at(one) | at(zero));
                assert_eq!(super::pack(&text, one, zero), expected);
                assert_eq!(super::portable(&text, one, zero), expected);
            }
        }
    }
}
