//! Generates the page's types from those that cross to it, and holds the page's copy to them.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::check::Progress;
use super::workers::messages::{Reply as Execution, SentJob};
use super::{Answer, Done, Question, Reply, Task};

const HEADING: &str =
    "// Generated from `src/browser/` by `SNAPSHOTS=overwrite cargo test --lib typescript`.\n";

/// By their names, with those of all the types that they mention.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // They cross as JSON, which has one kind of number.
        let config = Config::new().with_large_int("number");
        // A type that TypeScript has built in has no file.
        if T::output_path().is_some() {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            if let Some(earlier) = self.0.insert(T::ident(&config), text.clone()) {
                return assert_eq!(earlier, text, "two types have one name");
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

#[test]
fn the_page_has_the_types_of_the_core() {
    let mut all = Declarations(BTreeMap::new());
    all.visit::<(Question, Reply<Answer>, Task, Done, Progress, SentJob, Execution)>();
    let text = all.0.values().fold(HEADING.to_owned(), |text, next| text + next);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/rust-types.ts");
    snapbox::assert_data_eq!(text, snapbox::Data::read_from(path.as_ref(), None).raw());
}
