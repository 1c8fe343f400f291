//! The layouts that one sample could have.

pub type Line<'a> = Vec<&'a str>;

/// A value of the layout, numbered in the order that they come.
pub type Field = usize;

pub const MOST_SINGLES: usize = 8;
const MOST_FORMS: usize = 7;
const MOST_FIELDS: usize = 24;
/// Of the layouts for the start of a sample, or for its first case.
const MOST_STARTS: usize = 2000;

#[derive(Debug, Clone)]
pub enum Form {
    /// Single values, and then perhaps an array. A blank line has neither.
    Line {
        singles: Vec<Field>,
        array: Option<(Field, Amount)>,
    },
    /// A line of free text.
    Text(Field),
    /// A line whose first word says what follows.
    Kinds(Field),
    /// A line of any number of values.
    List(Field),
    Repeat {
        times: Times,
        body: Vec<Form>,
    },
}

#[derive(Debug, Clone)]
pub enum Times {
    Amount(Amount),
    Marker(String),
    ToEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Of(Field, Law),
    Sum(Field, Field),
    Product(Field, Field),
    Fixed(usize),
    /// The line's own number, as in a triangle.
    Counter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Law {
    Same,
    LessOne,
    Double,
    PlusOne,
    Square,
    LessTwo,
    Triple,
    PowerOfTwo,
}

impl Amount {
    /// `counts` are the single values in sight, and `number` is which repetition this is.
    pub fn value(self, counts: &[(Field, usize)], number: usize) -> Option<usize> {
        let value = |field: Field| Some(counts.iter().find(|it| it.0 == field)?.1);
        match self {
            Self::Of(field, law) => law.apply(value(field)?),
            Self::Sum(a, b) => value(a)?.checked_add(value(b)?),
            Self::Product(a, b) => value(a)?.checked_mul(value(b)?),
            Self::Fixed(count) => Some(count),
            Self::Counter => Some(number),
        }
    }
}

impl Law {
    /// The others are so rare that only a statement's words are a reason for them.
    pub const USUAL: [Self; 5] =
        [Self::Same, Self::LessOne, Self::Double, Self::PlusOne, Self::Square];

    pub fn apply(self, value: usize) -> Option<usize> {
        match self {
            Self::Same => Some(value),
            Self::LessOne => value.checked_sub(1),
            Self::Double => value.checked_mul(2),
            Self::PlusOne => value.checked_add(1),
            Self::Square => value.checked_mul(value),
            Self::Triple => value.checked_mul(3),
            Self::LessTwo => value.checked_sub(2),
            Self::PowerOfTwo => 2usize.checked_pow(value.try_into().ok()?),
        }
    }

    pub fn written(self, name: &str) -> String {
        match self {
            Self::Same => name.into(),
            Self::LessOne => format!("{name}-1"),
            Self::Double => format!("2*{name}"),
            Self::PlusOne => format!("{name}+1"),
            Self::Square => format!("{name}*{name}"),
            Self::Triple => format!("3*{name}"),
            Self::LessTwo => format!("{name}-2"),
            Self::PowerOfTwo => format!("2^{name}"),
        }
    }
}

/// A layout for the first lines of a sample.
#[derive(Clone, Default)]
struct Start {
    forms: Vec<Form>,
    lines: usize,
    fields: usize,
    /// The single values that could be counts.
    counts: Vec<(Field, usize)>,
    /// Rare forms are proposed too.
    is_loose: bool,
}

/// Whether a layout is worth going on with, given how it begins.
pub type Sieve<'a> = &'a dyn Fn(&[Form]) -> bool;

/// Some may not fit even this sample: only the first of repeated lines and cases is looked at.
pub fn layouts(lines: &[Line], is_loose: bool, sieve: Sieve) -> Vec<Vec<Form>> {
    let mut layouts = Vec::new();
    let empty = Start { is_loose, ..Start::default() };
    for start in empty.continuations(lines, MOST_FORMS, sieve) {
        if start.lines == lines.len() {
            layouts.push(start.forms);
            continue;
        }
        let marker = lines.last().filter(|line| is_marker(line));
        let mut endings = vec![Times::ToEnd];
        endings.extend(marker.map(|line| Times::Marker(line.join(" "))));
        // Cases of several lines seldom follow more than a first line.
        let has_cases = start.lines <= 1 || is_loose;
        let amounts =
            start.amounts().filter(|&(_, count)| has_cases && (1..=lines.len()).contains(&count));
        endings.extend(amounts.map(|(amount, _)| Times::Amount(amount)));

        let case = Start { forms: Vec::new(), ..start.clone() };
        let first_case = |body: &[Form]| !has_cases || sieve(&[&start.forms, body].concat());
        let most = if has_cases { MOST_FORMS - 1 } else { 1 };
        for Start { forms: body, .. } in case.continuations(lines, most, &first_case) {
            let is_one_line = matches!(
                body[..],
                [Form::Line { .. } | Form::Text(_) | Form::Kinds(_) | Form::List(_)]
            );
            for times in endings.iter().filter(|_| !body.is_empty()) {
                if !(is_one_line && matches!(times, Times::Amount(_))) {
                    let cases = Form::Repeat { times: times.clone(), body: body.clone() };
                    layouts.push([&start.forms[..], &[cases]].concat());
                }
            }
        }
    }
    layouts
}

pub fn is_marker(line: &Line) -> bool {
    let marks = ["0", "-1", "0.0", "-1.0", ".", "#", "*", "END", "end"];
    !line.is_empty() && line.len() <= MOST_SINGLES && line.iter().all(|word| marks.contains(word))
}

impl Start {
    /// This one, and each with up to `most` more forms, fewest first.
    fn continuations(self, lines: &[Line], most: usize, sieve: Sieve) -> Vec<Self> {
        let (mut all, mut next) = (vec![self], 0);
        while let Some(start) = all.get(next).filter(|_| all.len() < MOST_STARTS) {
            if start.forms.len() < most && start.fields < MOST_FIELDS {
                all.extend(start.with_one_more(lines).into_iter().filter(|it| sieve(&it.forms)));
            }
            next += 1;
        }
        all
    }

    fn amounts(&self) -> impl Iterator<Item = (Amount, usize)> {
        self.counts.iter().flat_map(|&(field, value)| {
            Law::USUAL
                .into_iter()
                .filter_map(move |law| Some((Amount::Of(field, law), law.apply(value)?)))
        })
    }

    fn with_one_more(&self, lines: &[Line]) -> Vec<Self> {
        let rest = &lines[self.lines..];
        let Some(line) = rest.first() else { return Vec::new() };
        let mut longer = self.with_line(line);

        let alike = rest.iter().take_while(|other| other.len() == line.len()).count();
        let fixed = (alike >= 3).then_some((Amount::Fixed(alike), alike));
        let mut bodies = longer.clone();
        bodies.push(self.with(Form::Kinds(self.fields), 1));
        if line.len() == 1 {
            let array = Some((self.fields, Amount::Counter));
            bodies.push(self.with(Form::Line { singles: Vec::new(), array }, 1));
        }
        for (amount, count) in
            self.amounts().chain(fixed).filter(|it| (1..=rest.len()).contains(&it.1))
        {
            for body in &bodies {
                let (forms, last) = body.forms.split_at(self.forms.len());
                let is_even = |form: &Form| matches!(form, Form::Line { singles, array } if singles.is_empty() != array.is_none());
                let is_triangle =
                    matches!(last, [Form::Line { array: Some((_, Amount::Counter)), .. }]);
                if count <= alike || is_triangle || !last.iter().all(is_even) {
                    let repeat = Form::Repeat { times: Times::Amount(amount), body: last.to_vec() };
                    let (forms, counts) = ([forms, &[repeat]].concat(), self.counts.clone());
                    longer.push(Self {
                        forms,
                        lines: self.lines + count,
                        fields: body.fields,
                        counts,
                        is_loose: self.is_loose,
                    });
                }
            }
        }
        longer
    }

    fn with(&self, form: Form, fields: usize) -> Self {
        let forms = [&self.forms[..], &[form]].concat();
        Self {
            forms,
            lines: self.lines + 1,
            fields: self.fields + fields,
            counts: self.counts.clone(),
            is_loose: self.is_loose,
        }
    }

    fn with_line(&self, line: &Line) -> Vec<Self> {
        let mut longer = Vec::new();
        for count in (0..=line.len().min(MOST_SINGLES)).filter(|&it| it <= 2 || it == line.len()) {
            let singles: Vec<Field> = (self.fields..self.fields + count).collect();
            let mut start = self.clone();
            let values = singles
                .iter()
                .zip(line)
                .filter_map(|(&field, word)| Some((field, word.parse().ok()?)));
            start.counts.extend(values);
            let left = line.len() - count;
            if left == 0 {
                longer
                    .push(start.with(Form::Line { singles: singles.clone(), array: None }, count));
            }
            let amounts = start.amounts().filter(|&(_, length)| length == left && left + count > 0);
            let fixed = (count == 0 && left > 3).then_some(Amount::Fixed(left));
            for amount in amounts.map(|(amount, _)| amount).chain(fixed) {
                let array = Some((self.fields + count, amount));
                longer.push(start.with(Form::Line { singles: singles.clone(), array }, count + 1));
            }
        }
        if line.iter().any(|word| word.parse::<f64>().is_err()) {
            longer.push(self.with(Form::Text(self.fields), 1));
        }
        if self.is_loose && !line.is_empty() {
            longer.push(self.with(Form::List(self.fields), 1));
        }
        longer
    }
}
