//! The type of a parameter or an answer, in any language's spelling.

use std::ops::RangeInclusive;

#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    /// The file does not say.
    Any,
    Whole(RangeInclusive<i128>),
    Decimal,
    Boolean,
    Character,
    Text,
    List(Box<Type>),
    ListNode,
    TreeNode,
    Nothing,
    /// A name that means nothing here, such as `Node`.
    Unknown(String),
}

/// Each of these is one list around the rest of a type.
const LISTS: [&str; 12] = [
    "Array",
    "ArrayList",
    "Collection",
    "Iterable",
    "LinkedList",
    "List",
    "MutableList",
    "Sequence",
    "deque",
    "list",
    "valarray",
    "vector",
];
/// These say nothing of the values.
const NOISE: [&str; 16] = [
    "Optional",
    "auto",
    "const",
    "constexpr",
    "final",
    "inline",
    "java",
    "private",
    "protected",
    "public",
    "signed",
    "static",
    "std",
    "struct",
    "typing",
    "util",
];

const fn signed(bits: u32) -> Type {
    Type::Whole(-(1 << (bits - 1))..=(1 << (bits - 1)) - 1)
}

const fn unsigned(bits: u32) -> Type {
    Type::Whole(0..=(1 << bits) - 1)
}

/// The first row with one of a type's words counts, so `long double` is a decimal.
#[rustfmt::skip]
static NAMES: [(&[&str], Type); 14] = [
    (&["double", "Double", "float", "Float", "number"], Type::Decimal),
    (&["bool", "boolean", "Boolean", "_Bool"], Type::Boolean),
    (&["char", "Char", "character", "Character"], Type::Character),
    (&["str", "string", "String"], Type::Text),
    (&["ListNode"], Type::ListNode),
    (&["TreeNode"], Type::TreeNode),
    (&["uint64_t", "size_t"], unsigned(64)),
    (&["uint32_t"], unsigned(32)),
    (&["long", "Long", "int64_t"], signed(64)),
    (&["short", "Short"], signed(16)),
    (&["int", "Int", "Integer", "int32_t", "unsigned"], signed(32)),
    (&["void", "Unit", "None"], Type::Nothing),
    (&["any", "Any", "object", "Object", "tuple", "Tuple"], Type::Any),
    (&["bigint", "BigInt", "BigInteger"], Type::Any),
];

impl Type {
    /// `words` are its tokens. With `stars_are_lists`, as in C, `char*` is a string and `int*` a list.
    pub(super) fn of(words: &[&str], stars_are_lists: bool) -> Self {
        let is_name = |word: &&str| word.starts_with(|it: char| it.is_alphabetic() || it == '_');
        let mut names = Vec::from_iter(words.iter().copied().filter(is_name));
        let mut depth = words.windows(2).filter(|pair| *pair == ["[", "]"]).count();
        let containers = names.extract_if(.., |name| LISTS.contains(name)).count();
        names.retain(|name| !NOISE.contains(name));
        // Kotlin has an `IntArray`, and so on.
        for name in &mut names {
            if let Some(element) = name.strip_suffix("Array") {
                (*name, depth) = (element, depth + 1);
            }
        }
        let is_known = |name: &&str| NAMES.iter().any(|(known, _)| known.contains(name));
        let row = NAMES.iter().find(|(known, _)| names.iter().any(|name| known.contains(name)));
        let mut element = match (names.iter().find(|name| !is_known(name)), row) {
            (Some(unknown), _) => return Self::Unknown(unknown.to_string()),
            (None, Some((_, Self::Whole(range)))) if names.contains(&"unsigned") => {
                Self::Whole(0..=range.end() * 2 + 1)
            }
            (None, row) => row.map_or(Self::Any, |(_, kind)| kind.clone()),
        };
        if stars_are_lists && !element.has_nodes() {
            depth += words.iter().filter(|&&word| word == "*").count();
            if element == Self::Character && depth > 0 {
                (element, depth) = (Self::Text, depth - 1);
            }
        }
        element.in_lists(depth + containers)
    }

    pub fn in_lists(self, depth: usize) -> Self {
        (0..depth).fold(self, |element, _| Self::List(Box::new(element)))
    }

    /// How many lists are around its [element](Self::element).
    pub fn depth(&self) -> usize {
        if let Self::List(element) = self { 1 + element.depth() } else { 0 }
    }

    pub fn element(&self) -> &Self {
        if let Self::List(element) = self { element.element() } else { self }
    }

    pub fn has_nodes(&self) -> bool {
        matches!(self.element(), Self::ListNode | Self::TreeNode)
    }

    /// The same, where whole numbers have no bounds, as Python's.
    pub(super) fn without_bounds(self) -> Self {
        match self.element() {
            Self::Whole(_) => Self::Whole(i128::MIN..=i128::MAX).in_lists(self.depth()),
            _ => self,
        }
    }
}
