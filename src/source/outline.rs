//! What a file declares: its package, its classes and its functions.
//!
//! It goes by the few tokens around each name, in one pass. So it also serves for a file that does
//! not compile, and costs far less than a parser for each language would.

use std::ops::Range;

use super::code::Code;
use super::lexer::{Kind, Syntax};

/// A function's name follows each of these, in one language or another.
const FUNCTION_KEYWORDS: [&str; 6] = ["def", "fn", "fun", "func", "function", "void"];
/// These have brackets and braces as a function has, but are not its name.
const NOT_NAMES: [&str; 6] = ["if", "for", "while", "switch", "catch", "function"];
/// What may begin the part between a function's parameters and its body.
const QUALIFIERS: [&str; 7] = ["const", "mutable", "noexcept", "override", "throws", "->", ":"];
/// That part has at most this many tokens, not counting those in brackets.
const LONGEST_QUALIFIER: usize = 100;

#[derive(Default)]
pub struct Outline<'a> {
    pub package: Option<Package>,
    /// In the text's order, the nested ones too.
    pub classes: Vec<Class<'a>>,
    /// In the text's order. One inside another function may be missing.
    pub functions: Vec<Function<'a>>,
}

pub struct Package {
    pub name: String,
    /// The byte after its declaration.
    pub end: usize,
}

/// Or an interface, a record, a struct and the like.
pub struct Class<'a> {
    pub name: &'a str,
    pub is_public: bool,
    /// The class that it lies in, by its place in the outline.
    pub outer: Option<usize>,
}

pub struct Function<'a> {
    pub name: &'a str,
    /// The place of its name among the tokens.
    pub at: usize,
    /// The token before its name: a keyword, or the end of the type that it returns.
    prefix: &'a str,
    /// The class that it lies in, by its place in the outline.
    pub class: Option<usize>,
    /// The text between its braces, in C, C++, Java or JavaScript. No two bodies overlap, so a
    /// function inside another has none.
    pub body: Option<Range<usize>>,
}

impl Function<'_> {
    pub fn is_java_main(&self) -> bool {
        (self.prefix, self.name) == ("void", "main")
    }
}

impl<'a> Outline<'a> {
    pub fn of(code: &Code<'a>) -> Self {
        let mut outline = Self { package: package(code), ..Self::default() };
        // The classes around the token, each with its last token; and one whose brace is to come.
        let (mut open, mut declared) = (Vec::<(usize, usize)>::new(), None);
        let (mut is_public, mut after_body) = (false, 0);
        for at in (0..code.tokens.len()).filter(|&at| !code.tokens[at].is_in_directive) {
            while open.pop_if(|(_, last)| *last < at).is_some() {}
            let class = open.last().map(|&(class, _)| class);
            if declares_class(code, at) {
                let place = outline.classes.len();
                outline.classes.push(Class { name: code.after(at), is_public, outer: class });
                match code.syntax {
                    Syntax::Python => open.push((place, code.suite_end(at))),
                    _ => declared = Some(place),
                }
            } else if code.at(at) == "{" {
                let last = code.tokens[at].partner.unwrap_or(code.tokens.len());
                open.extend(declared.take().map(|place| (place, last)));
            } else {
                // A record has parameters and braces too.
                let may_have_body = at >= after_body && declared.is_none();
                let braces = if may_have_body { braces(code, at) } else { None };
                if braces.is_some() || is_declared_a_function(code, at) {
                    let span = |at: usize| &code.tokens[at].span;
                    let body = braces.map(|(first, last)| span(first).end..span(last).start);
                    let (name, prefix) = (code.at(at), code.before(at));
                    outline.functions.push(Function { name, at, prefix, class, body });
                    after_body = braces.map_or(after_body, |(_, last)| last);
                }
            }
            is_public = match code.at(at) {
                "public" => true,
                ";" | "{" | "}" => false,
                _ => is_public,
            };
        }
        outline
    }

    pub fn outermost_classes(&self) -> impl Iterator<Item = &Class<'a>> {
        self.classes.iter().filter(|class| class.outer.is_none())
    }

    /// The names of the classes that the function lies in, outermost first.
    pub fn classes_around(&self, function: &Function) -> Vec<&'a str> {
        let places = std::iter::successors(function.class, |&place| self.classes[place].outer);
        let mut names: Vec<&str> = places.map(|place| self.classes[place].name).collect();
        names.reverse();
        names
    }

    pub fn declares(&self, name: &str) -> bool {
        self.classes.iter().any(|class| class.name == name)
            || self.functions.iter().any(|function| function.name == name)
    }
}

fn package(code: &Code) -> Option<Package> {
    if code.syntax != Syntax::Java || code.at(0) != "package" {
        return None;
    }
    let last = (1..code.tokens.len()).find(|&at| code.at(at) == ";")?;
    let name = (1..last).map(|at| code.at(at)).collect();
    Some(Package { name, end: code.tokens[last].span.end })
}

/// Whether this keyword is followed by a new class's name.
fn declares_class(code: &Code, at: usize) -> bool {
    let after_name = code.at(at + 2);
    let is_keyword = match (code.syntax, code.at(at)) {
        // Not `struct node *next` or `template <class T>`.
        (Syntax::C, "class" | "struct") => matches!(after_name, "{" | ":" | "final"),
        (Syntax::Java, "record") => matches!(after_name, "(" | "<"),
        (Syntax::Java, "interface" | "enum") | (Syntax::Other, "impl" | "object") => true,
        (_, word) => word == "class",
    };
    is_keyword && code.is(at + 1, Kind::Word)
}

/// Whether a keyword makes this name a function's, or a script assigns it one.
fn is_declared_a_function(code: &Code, at: usize) -> bool {
    let is_assigned_one = || {
        matches!(code.at(at + 2), "function" | "async") || code.after(code.closed(at + 2)) == "=>"
    };
    code.is(at, Kind::Word)
        && match code.after(at) {
            "(" | "<" => FUNCTION_KEYWORDS.contains(&code.before(at)),
            "=" if code.syntax == Syntax::Python => {
                code.tokens[at].begins_line && code.at(at + 2) == "lambda"
            }
            "=" => code.syntax == Syntax::JavaScript && is_assigned_one(),
            _ => false,
        }
}

/// The braces of the body, if parameters and a body follow this token. It may be a sign, as the
/// last of an operator's name or of a lambda's captures is.
fn braces(code: &Code, name: usize) -> Option<(usize, usize)> {
    if matches!(code.syntax, Syntax::Python | Syntax::Other)
        || code.after(name) != "("
        || NOT_NAMES.contains(&code.at(name))
    {
        return None;
    }
    let mut at = code.closed(name + 1) + 1;
    let qualifier = code.at(at);
    for _ in (0..LONGEST_QUALIFIER).filter(|_| QUALIFIERS.contains(&qualifier)) {
        let initialises_member = qualifier == ":" && code.is(at - 1, Kind::Word);
        match code.at(at) {
            "" | ";" | "}" => break,
            "{" if !initialises_member => break,
            _ => at = code.closed(at) + 1,
        }
    }
    (code.at(at) == "{" && code.closed(at) > at).then(|| (at, code.closed(at)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each function as its classes, its name and its body.
    fn functions(text: &str, syntax: Syntax) -> Vec<String> {
        let outline = Outline::of(&Code::new(text, syntax));
        let shown = |function: &Function| {
            let path = [outline.classes_around(function), vec![function.name]].concat().join(".");
            function.body.clone().map_or(path.clone(), |body| format!("{path} {}", &text[body]))
        };
        outline.functions.iter().map(shown).collect()
    }

    #[test]
    fn a_function_is_found_in_a_struct_but_not_in_a_macro() {
        let text = "#define F(x) {x}\n#define G(x) \\\n g(x) {x}\nint a[] = {1};\n\
            struct S { int f() const {m} S(int b): c{b}, d(b) {n} int g() const; };\n\
            template <class T> struct S *h(T t) {o}\nint main() {rep(i) {}}";
        assert_eq!(functions(text, Syntax::C), ["S.f m", "S.S n", "h o", "main rep(i) {}"]);
    }

    #[test]
    fn each_language_s_functions_are_found_in_their_classes() {
        let java = "record P(int x) { int f() {a} }\nclass A { Object k = A.class;\n\
            class B { void main() throws java.io.IOException, E {b} } int g() {c} }";
        assert_eq!(functions(java, Syntax::Java), ["P.f a", "A.B.main b", "A.g c"]);
        let python = "class A:\n  def f(self): g()\n  class B:\n    def h(): pass\ndef i(): pass";
        assert_eq!(functions(python, Syntax::Python), ["A.f", "A.B.h", "i"]);
        let js = "if (a) { b() }\nfunction f(c) {d}\nconst g = (e) => e, h = 1, i = function () {}";
        assert_eq!(functions(js, Syntax::JavaScript), ["f d", "g", "i"]);
        let rust = "impl A { fn f<T>(a: T) -> T { if (a) { b } } }\nfn g() {}";
        assert_eq!(functions(rust, Syntax::Other), ["A.f", "g"]);
    }
}
