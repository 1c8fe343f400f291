//! Asks which function is meant, where a file has two that fit.

use std::io::{self, IsTerminal, Write};

use super::{Call, Failure};
use crate::text::{escaped, phrases};

/// Makes the `attempt` with the names that were given, and again with each that the user then chooses.
/// With no terminal to ask at, the question is the failure.
pub fn with_chosen_functions<T>(
    call: &Call,
    given: &[String],
    may_ask: bool,
    attempt: impl Fn(&[String]) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let may_ask = may_ask && io::stdin().is_terminal() && io::stderr().is_terminal();
    let mut names = given.to_vec();
    loop {
        match attempt(&names) {
            Err(Failure::Unchosen { question, choices }) if may_ask => {
                let Some(chosen) = ask(call, &question, &choices)? else {
                    return Err(Failure::Unchosen { question, choices });
                };
                call.note(&call.lang.next_time(&chosen));
                names.retain(|name| !choices.contains(name));
                names.push(chosen);
            }
            result => return result,
        }
    }
}

/// `None` if the input ends without one of the choices.
fn ask(call: &Call, question: &str, choices: &[String]) -> io::Result<Option<String>> {
    let mut out = anstream::stderr();
    writeln!(out, "{}", escaped(question))?;
    for (number, choice) in (1..).zip(choices) {
        writeln!(out, "  {number}. {}", escaped(choice))?;
    }
    loop {
        write!(out, "{} ", call.lang.which_one())?;
        out.flush()?;
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            return Ok(None);
        }
        let is_chosen = |(number, name): &(i32, &String)| {
            [&number.to_string(), *name].contains(&&answer.trim().into())
        };
        if let Some((_, name)) = (1..).zip(choices).find(is_chosen) {
            return Ok(Some(name.clone()));
        }
    }
}

phrases! {
    trait Words;
    which_one() => "Which one does the site call?", "사이트가 호출하는 함수는 몇 번인가요?";
    next_time(name) => "to spare this question, give --function {name}", "다음부터는 --function {name} 옵션을 주면 묻지 않습니다";
}
