//! Picks the function that the judge would call from among a file's helpers, and settles its types.

use super::signature::{self, Signature};
use super::trouble::Uncallable;
use super::types::Type;
use super::{CLASS, Callee, Parameter, SOLUTION};
use crate::source::code::Code;
use crate::source::lexer::{Kind, Syntax};
use crate::source::outline::Outline;
use crate::source::{Files, Language};

/// What is known of the function beforehand.
#[derive(Default, Clone, Copy)]
pub struct Wanted<'a> {
    /// The names that the user has given. A file need have none of them.
    pub names: &'a [String],
    pub arity: Option<usize>,
    /// For each argument, what the problem says of its type.
    pub types: &'a [Type],
    /// The function of the other program.
    pub like: Option<&'a Callee>,
}

impl Files {
    pub fn function(&self, wanted: Wanted) -> Result<Callee, Uncallable> {
        let code = self.code();
        if ["select", "with"].contains(&code.at(0).to_lowercase().as_str()) && code.after(0) != "("
        {
            let is_sql = (0..code.tokens.len()).any(|at| code.at(at).eq_ignore_ascii_case("from"));
            if is_sql && Outline::of(&code).functions.is_empty() {
                return Err(Uncallable::Sql);
            }
        }
        if code.syntax == Syntax::Other && self.language != Language::Kotlin {
            return Err(Uncallable::Language(self.language));
        }
        if needs_python_2(&code) {
            return Err(Uncallable::Python2);
        }
        let mut chosen = choose(&code, candidates(&code, self.language, wanted)?, wanted)?;
        let arity = wanted.arity.unwrap_or(*chosen.arity.start());
        // JavaScript lets a function leave out the parameters that it does not use.
        let may_have_fewer = code.syntax == Syntax::JavaScript && arity > *chosen.arity.end();
        if !chosen.arity.contains(&arity) && !may_have_fewer {
            return Err(Uncallable::Arity { callee: Box::new(chosen.callee), given: arity });
        }
        let unnamed =
            Parameter { name: None, kind: Type::Any, spelling: String::new(), lengths: 0 };
        chosen.callee.parameters.resize(arity, unnamed);
        keep_sure_types(&code, &mut chosen.callee)?;
        if code.syntax.is_a_script() {
            infer_types(&code, &mut chosen, wanted);
        }
        Ok(chosen.callee)
    }
}

/// Those that the user has named; or `solution`; or the methods of `Solution`; or any outside a class.
fn candidates(
    code: &Code,
    language: Language,
    wanted: Wanted,
) -> Result<Vec<Signature>, Uncallable> {
    let mut all = signature::all(code, language);
    let is_constructor = |it: &Signature| {
        let Callee { name, classes, .. } = &it.callee;
        let has_prototype = |at: usize| code.at(at) == name && code.at(at + 2) == "prototype";
        classes.last() == Some(name)
            || ["__init__", "constructor"].contains(&name.as_str())
            || (code.syntax == Syntax::JavaScript && (0..code.tokens.len()).any(has_prototype))
    };
    let constructors = Vec::from_iter(all.extract_if(.., |it| is_constructor(it)));
    all.retain(|it| it.callee.name != "main" && code.before(it.tokens.start) != ".");
    // In a script, a later definition takes the place of an earlier one.
    if code.syntax.is_a_script() {
        all.reverse();
        let mut seen = std::collections::BTreeSet::new();
        all.retain(|it| seen.insert((it.callee.name.clone(), it.callee.classes.clone())));
        all.reverse();
    }
    let owner = |it: &Signature| it.callee.classes.last().cloned();
    let is_free = |it: &Signature| {
        it.callee.classes.len() == usize::from(code.syntax == Syntax::Java)
            && constructors.iter().all(|made| owner(made).is_none() || owner(made) != owner(it))
    };
    let tiers: [&dyn Fn(&Signature) -> bool; 4] = [
        &|it| wanted.names.contains(&it.callee.name),
        &|it| it.callee.name == SOLUTION,
        &|it| owner(it).as_deref() == Some(CLASS),
        &is_free,
    ];
    let to_design = |constructor: &Signature| {
        Uncallable::ClassToDesign(owner(constructor).unwrap_or(constructor.callee.name.clone()))
    };
    let Some(tier) = tiers.iter().find(|tier| all.iter().any(tier)) else {
        let outline = Outline::of(code);
        let class = outline.outermost_classes().last().filter(|_| !all.is_empty());
        let class = class.map(|it| Uncallable::ClassToDesign(it.name.into()));
        let of_functions = constructors.last().filter(|it| owner(it).is_none()).map(to_design);
        return Err(class.or(of_functions).unwrap_or(Uncallable::NoFunction));
    };
    all.retain(|it| tier(it));
    let needs_arguments = |made: &&Signature| *made.arity.start() > 0 && owner(made).is_some();
    match constructors.iter().filter(needs_arguments).find(|made| owner(made) == owner(&all[0])) {
        Some(constructor) => Err(to_design(constructor)),
        None => Ok(all),
    }
}

fn choose(code: &Code, mut all: Vec<Signature>, wanted: Wanted) -> Result<Signature, Uncallable> {
    // A function that tries the real one out would make a helper of it.
    let is_a_trial = |it: &Signature| *it.arity.end() == 0 || it.callee.name.starts_with("test");
    if !all.iter().all(is_a_trial) {
        all.retain(|it| !is_a_trial(it));
    }
    let spans = Vec::from_iter(all.iter().map(|it| it.tokens.clone()));
    let is_a_helper = |it: &Signature| {
        let others = spans.iter().filter(|span| **span != it.tokens);
        others.flat_map(|span| span.start + 1..span.end).any(|at| code.at(at) == it.callee.name)
    };
    let is_named_alike =
        |it: &Signature| wanted.like.is_some_and(|like| like.name == it.callee.name);
    let preferences: [&dyn Fn(&Signature) -> bool; 5] = [
        &is_named_alike,
        &|it| !it.is_private,
        &|it| !is_a_helper(it),
        &|it| wanted.arity.is_none_or(|arity| it.arity.contains(&arity)),
        &|it| !it.callee.parameters.iter().any(|it| matches!(it.kind, Type::Unknown(_))),
    ];
    for is_preferred in preferences {
        if all.iter().any(is_preferred) {
            all.retain(|it| is_preferred(it));
        }
    }
    match Vec::from_iter(all.iter().map(|it| it.callee.name.clone())) {
        names if names.iter().any(|name| *name != names[0]) => Err(Uncallable::Several(names)),
        _ => Ok(all.remove(0)),
    }
}

/// Refuses a type that no driver has, and forgets those that cannot be trusted.
fn keep_sure_types(code: &Code, callee: &mut Callee) -> Result<(), Uncallable> {
    // Nothing holds a script to its annotations, so only the site's own are believed.
    let is_doubtful = code.syntax.is_a_script() && !callee.is_for_leetcode();
    let is_alias = |name: &str| callee.language == Language::Cpp && is_alias(code, name);
    for kind in callee.parameters.iter_mut().map(|it| &mut it.kind) {
        match kind {
            _ if is_doubtful && !kind.has_nodes() => *kind = Type::Any,
            Type::Unknown(name) if is_alias(name) => *kind = Type::Any,
            Type::Unknown(name) => return Err(Uncallable::Type(name.clone())),
            _ => {}
        }
    }
    match &callee.returns {
        Type::Unknown(name) if callee.language == Language::C || name.ends_with("Node") => {
            return Err(Uncallable::Type(name.clone()));
        }
        Type::Unknown(_) => callee.returns = Type::Any,
        _ if is_doubtful => callee.returns = Type::Any,
        _ => {}
    }
    Ok(())
}

/// Fills in what a script leaves open, from the problem and from the other program.
fn infer_types(code: &Code, signature: &mut Signature, wanted: Wanted) {
    let Signature { callee, returns_a_value, .. } = signature;
    let open = callee.parameters.iter_mut().enumerate().filter(|(_, it)| it.kind == Type::Any);
    for (place, parameter) in open {
        let theirs = wanted.like.and_then(|like| like.parameters.get(place)).map(|it| &it.kind);
        let described = wanted.types.get(place);
        let nodes = [theirs, described].into_iter().flatten().find(|it| it.has_nodes()).cloned();
        let nodes = nodes.or_else(|| nodes_by_name(code, parameter));
        parameter.kind = nodes.or(described.cloned()).unwrap_or(Type::Any);
    }
    let works_in_place = match wanted.like {
        Some(like) => like.answer_in().is_some() && (callee.is_for_leetcode() || !*returns_a_value),
        None => callee.is_for_leetcode() && !*returns_a_value,
    };
    if callee.returns == Type::Any {
        callee.returns = match wanted.like.map(|like| &like.returns) {
            _ if works_in_place => Type::Nothing,
            Some(theirs) if theirs.has_nodes() => theirs.clone(),
            _ => Type::Any,
        };
    }
}

/// LeetCode runs its older template with Python 2, where `7 / 2` is 3.
fn needs_python_2(code: &Code) -> bool {
    let has_a_decimal = |line: &str| {
        line.contains("float(")
            || line.as_bytes().windows(2).any(|it| it[0].is_ascii_digit() && it[1] == b'.')
    };
    let differs = |line: &String| {
        line.contains("xrange(") || (line.replace("//", "").contains('/') && !has_a_decimal(line))
    };
    code.syntax == Syntax::Python
        && code.text.contains("Solution(object)")
        && code.text.contains(":rtype:")
        && code.bare_lines().iter().any(differs)
}

/// Whether a `typedef`, a `using` or a macro gives the name its meaning.
fn is_alias(code: &Code, name: &str) -> bool {
    let is_in_typedef = |at: usize| {
        (0..at).rev().map(|it| code.at(it)).take_while(|&it| it != ";").any(|it| it == "typedef")
    };
    let mut mentions = (0..code.tokens.len()).filter(|&at| code.at(at) == name);
    mentions.any(|at| ["using", "define"].contains(&code.before(at)) || is_in_typedef(at))
}

/// A `root` with a `.left`, or a `head` with a `.next`.
fn nodes_by_name(code: &Code, parameter: &Parameter) -> Option<Type> {
    let has_field = |field: &str| {
        (0..code.tokens.len())
            .any(|at| code.before(at) == "." && code.is(at, Kind::Word) && code.at(at) == field)
    };
    match parameter.name.as_deref()?.trim_end_matches(['1', '2', 'A', 'B']) {
        "root" if has_field("left") => Some(Type::TreeNode),
        "head" if has_field("next") => Some(Type::ListNode),
        _ => None,
    }
}
