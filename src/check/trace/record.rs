//! What a tracer writes: one JSON value on each line, the same in every language.
//!
//! A tracer is kept simple. It says which line is about to run, and before that which variables are
//! not as it last wrote them. So a change belongs to the line that ran before it.
//!
//! It records neither the driver's lines nor a library's, hides what is no data, such as a function
//! or a reader, and calls none of the program's own code. Under
//! [`Coverage`](crate::check::host::Instrument::Coverage) there is only [`Event::Lines`], and each
//! line the first time that it runs.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::value::Value;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// One of the program's functions begins. Its arguments follow.
    Call(String),
    /// This line is about to run. A loop's head is recorded on each round.
    Line(usize),
    Locals(Variables),
    /// Those that outlive the call: globals, static fields, and an enclosing function's.
    Globals(Variables),
    Printed(String),
    Return(Option<Value>),
    /// 500 lines in a row have run that had each been recorded four times. Nothing more is recorded
    /// until a rarer line is reached.
    Skip,
    /// Ends that gap, with up to 50 of the calls that are going on, outermost first. What was printed
    /// in the gap follows, and then every variable.
    Resume(Vec<String>),
    /// The record has 10,000 lines or 4 MB. The program runs on, so that its output can be compared.
    Cut,
    /// All the lines that could run.
    Lines(Vec<usize>),
}

/// In the order of the record, which is usually that of their declarations.
#[derive(Debug)]
pub struct Variables(pub Vec<(String, Value)>);

/// The events, up to the first that is not whole.
pub fn events(record: &str) -> impl Iterator<Item = Event> {
    record.lines().map_while(|line| serde_json::from_str(line).ok())
}

impl<'de> Deserialize<'de> for Variables {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Variables(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Variables {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("variables")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(variable) = map.next_entry()? {
            self.0.push(variable);
        }
        Ok(self)
    }
}
