//! The styles of an input. Each gives what uniform draws almost never do.

use crate::input::Rng;
use crate::input::shape::simplest;
use crate::solve::moves::interval::Interval;

pub struct Style {
    pub sizes: Sizes,
    /// The values that the input should have at most.
    pub room: usize,
    /// What most columns use. Sharing it is what makes a query hit, or a budget just suffice.
    pub palette: Palette,
    pub texture: Texture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sizes {
    About(usize),
    /// One case, with each count as near to this as it can be.
    All(usize),
    /// The same, but the first count is small: a thin grid, or many edges between few vertices.
    AllButFirst(usize),
    /// This many cases, each small. Judges rarely make both largest at once.
    Cases(usize),
}

/// Where in its interval a value is drawn from. A width is how far from there it may be.
#[derive(Clone, Copy)]
pub enum Palette {
    Small(i128),
    Negative(i128),
    Positive(i128),
    Top(i128),
    Bottom(i128),
    Ends,
    /// At or beside a power of 2 or 10, or a square.
    Round,
    /// Each order of magnitude is as likely.
    Spread,
    Uniform,
    /// From this size to half as much again.
    Beyond(i128),
    /// This many values from anywhere, so that a range of 10^9 has ties. The first is commonest.
    Few {
        count: usize,
        seed: u64,
    },
}

/// How the values of a column, or the letters of a word, are arranged. Graphs read it their own way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Texture {
    Mixed,
    Same,
    Rising,
    Falling,
    Mirrored,
    Periodic,
    /// Values fall. A graph has many parallel edges from its first vertex into a hub, and many out.
    Funnel,
}

/// The scale of a hunt's input at this turn. Most stay small, where failures are cheap to find and
/// to shrink. Larger ones come later, and more rarely.
pub fn scale(turn: usize, rng: &mut Rng) -> usize {
    let (low, high) = match turn {
        200.. if rng.one_in(60) => (300, 3000),
        80.. if rng.one_in(16) => (30, 300),
        30.. if rng.one_in(6) => (10, 30),
        _ => ((2 + turn / 10).min(4), (3 + turn / 4).min(10)),
    };
    let draw = if high <= 10 { Rng::between } else { Rng::spread };
    draw(rng, low as i128, high as i128) as usize
}

impl Style {
    pub fn at(scale: usize, rng: &mut Rng) -> Self {
        let palette = Palette::random(scale, rng);
        let room = scale.saturating_mul(8).max(500);
        Self { sizes: Sizes::About(scale), room, palette, texture: Texture::random(rng) }
    }

    /// Whether each column may go its own way.
    pub fn is_free(&self) -> bool {
        matches!(self.sizes, Sizes::About(_))
    }

    pub fn palette(&self, rng: &mut Rng) -> Palette {
        match self.sizes {
            Sizes::About(scale) if rng.one_in(4) => Palette::random(scale, rng),
            _ => self.palette,
        }
    }

    pub fn texture(&self, rng: &mut Rng) -> Texture {
        if self.is_free() && rng.one_in(2) { Texture::random(rng) } else { self.texture }
    }

    /// Now and then, spoils one place of what was arranged: a near-palindrome, one value apart.
    pub fn arrange<T: Copy + Ord>(&self, items: &mut [T], texture: Texture, rng: &mut Rng) {
        let count = items.len();
        if count < 2 || texture == Texture::Mixed {
            return;
        }
        let (spare, period) = (rng.pick(items), rng.between(2, 3) as usize);
        match texture {
            Texture::Mixed => {}
            Texture::Same => items.fill(items[0]),
            Texture::Rising => items.sort_unstable(),
            Texture::Falling | Texture::Funnel => items.sort_unstable_by(|a, b| b.cmp(a)),
            Texture::Mirrored => (0..count / 2).for_each(|at| items[count - 1 - at] = items[at]),
            Texture::Periodic => (period..count).for_each(|at| items[at] = items[at - period]),
        }
        if self.is_free() && rng.one_in(2) {
            let (at, to) = (rng.below(count), rng.below(count));
            // Moving an item shifts those between, as a missing or an extra letter does.
            items[at.min(to)..=at.max(to)].rotate_left(rng.below(2));
            items[to] = spare;
        }
    }
}

impl Texture {
    fn random(rng: &mut Rng) -> Self {
        let rare = [Self::Same, Self::Rising, Self::Falling, Self::Mirrored, Self::Periodic];
        if rng.below(5) < 3 { Self::Mixed } else { rng.pick(&rare) }
    }
}

impl Palette {
    fn random(scale: usize, rng: &mut Rng) -> Self {
        let scale = scale as i128;
        let width = rng.pick(&[1, 2, 3, scale, scale, 2 * scale, 9, 9, 20, 100]);
        match rng.below(21) {
            0..8 => Self::Small(width),
            8 | 9 => Self::Negative(width),
            10 => Self::Positive(width),
            11 | 12 => Self::Top(width - 1),
            13 => Self::Bottom(width - 1),
            14 => Self::Ends,
            15 | 16 => Self::Spread,
            17 => Self::Uniform,
            18 => Self::Round,
            _ => Self::Few { count: rng.between(2, 4) as usize, seed: rng.below(1 << 30) as u64 },
        }
    }

    /// A value of the interval.
    pub fn draw(self, interval: Interval, rng: &mut Rng) -> i128 {
        let (Interval { low, high }, zero) = (interval, simplest(interval));
        match self {
            Self::Negative(width) if low < 0 => {
                near(-1, width, Interval::new(low, high.min(-1)), rng)
            }
            Self::Positive(width) if high > 0 => {
                near(1, width, Interval::new(low.max(1), high), rng)
            }
            Self::Small(width) | Self::Negative(width) | Self::Positive(width) => {
                near(zero, width, interval, rng)
            }
            Self::Top(width) => near(high, width, interval, rng),
            Self::Bottom(width) => near(low, width, interval, rng),
            Self::Ends => {
                near(rng.pick(&[low, low, high, high, zero]), rng.pick(&[0, 0, 1]), interval, rng)
            }
            Self::Spread if low < zero && (high == zero || rng.one_in(2)) => {
                -rng.spread(-zero, -low)
            }
            Self::Spread => rng.spread(zero, high),
            Self::Round => {
                let size = Self::Spread.draw(interval, rng);
                let (sign, size) = (size.signum(), size.abs().max(1));
                let two = 1 << size.ilog2();
                let round = rng.pick(&[two, two, 10i128.pow(size.ilog10()), size.isqrt().pow(2)]);
                near(sign * round, rng.pick(&[0, 0, 1]), interval, rng)
            }
            Self::Beyond(size) => {
                let size = rng.between(size, size.saturating_add(size / 2));
                let is_negative = -size >= low && (size > high || rng.one_in(4));
                if is_negative { -size } else { size }.clamp(low, high)
            }
            Self::Uniform => rng.between(low, high),
            Self::Few { count, seed } => {
                let which = rng.below(count).min(rng.below(count)) as u64;
                Rng::new(seed + which).between(low, high)
            }
        }
    }
}

/// A value of the interval, within `width` of its nearest to `centre`.
pub fn near(centre: i128, width: i128, Interval { low, high }: Interval, rng: &mut Rng) -> i128 {
    let centre = centre.clamp(low, high);
    rng.between(centre.saturating_sub(width).max(low), centre.saturating_add(width).min(high))
}
