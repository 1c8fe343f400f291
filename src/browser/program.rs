//! A program as the page holds it, and the language that it is in.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::check::host::Source;
use crate::text::code::Language;
use crate::text::{Phrase, phrase};

const RUN_HERE: [&str; 2] = ["python", "javascript"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    file_name: Option<String>,
    text: String,
    /// The user's choice.
    language: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recognised {
    name: &'static str,
    title: &'static str,
    file_name: String,
    runs_here: bool,
}

impl Program {
    fn extension(&self) -> Option<&str> {
        Some(self.file_name.as_ref()?.rsplit_once('.')?.1)
    }

    fn stated_language(&self) -> Option<&'static Language> {
        let chosen = self.language.as_deref().and_then(Language::named);
        chosen.or_else(|| Language::of_extension(self.extension()?))
    }

    pub fn language(&self) -> &'static Language {
        self.stated_language().unwrap_or_else(|| Language::of_text(&self.text))
    }

    /// What to do if the language was guessed from the text, and wrongly.
    pub fn doubt(&self) -> Option<Phrase> {
        let title = self.language().title;
        self.stated_language().is_none().then(|| {
            phrase!(
                "It was read as {title}. If that is wrong, choose the language under the editor.",
                "{title} 코드로 인식했습니다. 아니라면 편집기 아래에서 언어를 골라 주세요."
            )
        })
    }

    /// A name with this stem, and an extension that suits its language.
    pub fn plain_name(&self, stem: &str) -> String {
        let extensions = self.language().extensions;
        let own = extensions.iter().find(|&&known| self.extension() == Some(known));
        format!("{stem}.{}", own.unwrap_or(&extensions[0]))
    }

    /// What to call it in a command.
    pub fn file_name(&self, stem: &str) -> String {
        let suits = self.extension().is_some_and(|it| self.language().extensions.contains(&it));
        self.file_name.clone().filter(|_| suits).unwrap_or_else(|| self.plain_name(stem))
    }

    pub fn recognised(&self) -> Recognised {
        let &Language { name, title, .. } = self.language();
        Recognised {
            name,
            title,
            file_name: self.file_name("main"),
            runs_here: RUN_HERE.contains(&name),
        }
    }

    /// It runs under a plain name, so that it shadows no module and its traces can be read.
    pub fn source(&self, stem: &str) -> Result<Source, Refusal> {
        let &Language { name, title, .. } = self.language();
        if !RUN_HERE.contains(&name) {
            return Err(Refusal::cannot_tell(phrase!(
                "A browser runs only Python and JavaScript, and this looks like {title}. If it is not, choose the language under the editor.",
                "브라우저에서는 Python과 JavaScript만 실행할 수 있는데, 이 코드는 {title} 프로그램으로 보입니다. 아니라면 편집기 아래에서 언어를 골라 주세요."
            )));
        }
        // Pasted text may begin with a BOM, as a file may.
        let text = self.text.trim_start_matches('\u{feff}');
        Ok(Source::text(&self.plain_name(stem), text, name))
    }
}
