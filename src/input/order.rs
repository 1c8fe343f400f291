//! Puts cases in the order in which they are likeliest to find a fault.

/// Up to `most` of `pool`, ordered so that each shows many pairs of features not seen before.
///
/// A mistake usually needs one or two things to be true of a case, such as "0 is broken" and
/// "the channel below is shorter". Covering every such pair early is what finds unlisted ones.
/// Each feature is a number under 64.
pub fn varied_first<Case: Clone, const N: usize>(
    pool: Vec<Case>,
    most: usize,
    features: impl Fn(&Case) -> [u8; N],
) -> Vec<Case> {
    // Bit b of `seen[i][a][j]`: feature i was a while feature j was b.
    let mut seen = vec![[[0u64; N]; 64]; N];
    let pairs = || (0..N).flat_map(|i| (i..N).map(move |j| (i, j)));
    // Each case keeps its last count of new pairs, which can only fall.
    let mut waiting: Vec<_> = pool.into_iter().map(|case| (features(&case), N * N, case)).collect();
    let mut chosen = Vec::new();
    for wanted in [N * N / 4, N * N / 8, N, N / 2, 3, 2, 1, 0] {
        waiting.retain_mut(|(values, new, case)| {
            if *new >= wanted && chosen.len() < most {
                let unseen = |&(i, j): &(usize, usize)| {
                    seen[i][usize::from(values[i])][j] >> values[j] & 1 == 0
                };
                *new = pairs().filter(unseen).count();
            }
            let taken = *new >= wanted && chosen.len() < most;
            if taken {
                pairs().for_each(|(i, j)| seen[i][usize::from(values[i])][j] |= 1 << values[j]);
                chosen.push(case.clone());
            }
            !taken
        });
    }
    chosen
}

/// Takes one case from each list in turn.
pub fn interleave<Case>(lists: impl IntoIterator<Item = Vec<Case>>) -> impl Iterator<Item = Case> {
    let mut lists: Vec<_> = lists.into_iter().map(Vec::into_iter).collect();
    let round = move || Some(lists.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>());
    std::iter::from_fn(round).take_while(|round| !round.is_empty()).flatten()
}
