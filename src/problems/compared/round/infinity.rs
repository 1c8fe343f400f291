//! A validator may forget a promise that there is an answer, such as that a graph is connected. A right
//! program then prints the number that it uses for infinity, and another right one a different number.

const INFINITIES: [u64; 17] = [
    987_654_321,
    999_999_999,
    1_000_000_000,
    1_000_000_001,
    1_000_000_007,
    1_000_000_009,
    2_000_000_000,
    0x3f3f_3f3f,
    0x7f7f_7f7f,
    i32::MAX as u64,
    i32::MIN.unsigned_abs() as u64,
    1_000_000_000_000_000_000,
    2_000_000_000_000_000_000,
    4_000_000_000_000_000_000,
    0x3f3f_3f3f_3f3f_3f3f,
    i64::MAX as u64,
    i64::MIN.unsigned_abs(),
];

/// An output that is at least so many times each number of its input was hardly copied from there.
const FAR_GREATER: u64 = 100;

/// The numbers in a text, without their signs.
pub fn magnitudes(text: &str) -> impl Iterator<Item = u64> {
    text.split_whitespace().filter_map(|word| word.trim_start_matches('-').parse().ok())
}

pub fn infinity_in(output: &str, input: &str) -> Option<u64> {
    let infinity = magnitudes(output).filter(|number| INFINITIES.contains(number)).max()?;
    magnitudes(input).all(|number| number <= infinity / FAR_GREATER).then_some(infinity)
}
