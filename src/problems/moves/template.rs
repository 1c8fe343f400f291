//! The form of a problem's output, as its file states it.

use crate::check::mistake::tokens;
use crate::solve::moves::best::Want;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Cost,
    CostPlusOne,
    Ways,
    Path,
    Letters,
}

#[derive(Debug, Clone)]
pub struct Output {
    pub template: Vec<Piece>,
    pub letters: Vec<char>,
    pub unreachable: Option<String>,
    /// The output when the start is the target, if the template does not give it.
    pub same: Option<String>,
    pub any_best: bool,
}

/// Splits a template at its placeholders. The error is the first brace that opens none.
pub fn parse_template(mut text: &str) -> Result<Vec<Piece>, &str> {
    let known = [
        ("{cost}", Piece::Cost),
        ("{cost+1}", Piece::CostPlusOne),
        ("{ways}", Piece::Ways),
        ("{path}", Piece::Path),
        ("{letters}", Piece::Letters),
    ];
    let mut pieces = Vec::new();
    while let Some(open) = text.find('{') {
        let (before, rest) = text.split_at(open);
        let unknown = rest.split_inclusive('}').next().unwrap_or(rest);
        let (name, piece) = known.iter().find(|(name, _)| rest.starts_with(name)).ok_or(unknown)?;
        pieces.extend([Piece::Text(before.into()), piece.clone()]);
        text = &rest[name.len()..];
    }
    pieces.push(Piece::Text(text.into()));
    Ok(pieces)
}

impl Output {
    pub fn want(&self) -> Want {
        if self.template.contains(&Piece::Ways) {
            Want::Ways
        } else if self.spells_route() {
            Want::Route
        } else {
            Want::Cost
        }
    }

    /// The same, for a caller that shows a route whatever the output has.
    pub fn want_with_route(&self) -> Want {
        if self.want() == Want::Ways { Want::Ways } else { Want::Route }
    }

    /// Whether a dearer route would be given another answer.
    pub fn shows_cost(&self) -> bool {
        self.template.iter().any(|piece| !matches!(piece, Piece::Text(_) | Piece::Ways))
    }

    pub fn spells_route(&self) -> bool {
        self.template.iter().any(|piece| matches!(piece, Piece::Path | Piece::Letters))
    }

    pub fn unreachable(&self) -> &str {
        self.unreachable.as_deref().unwrap_or("-1")
    }

    /// The template's one route, and how many tokens come before and after it. `None` unless
    /// white space sets the route apart.
    pub fn route_place(&self) -> Option<(&Piece, usize, usize)> {
        let is_route = |piece: &&Piece| matches!(piece, Piece::Path | Piece::Letters);
        let route = self.template.iter().find(is_route)?;
        let outline = self.template.iter().map(|piece| match piece {
            Piece::Text(words) => words.as_str(),
            _ if is_route(&piece) => "{",
            _ => "0",
        });
        let outline: String = outline.collect();
        let before = tokens(&outline).position(|token| token == "{")?;
        (outline.matches('{').count() == 1)
            .then(|| (route, before, tokens(&outline).count() - before - 1))
    }
}
