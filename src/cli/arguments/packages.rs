//! The arguments of the commands for packages and libraries.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};

use super::help::{Help as _, Section, template};
use crate::cli::language::lang;

#[derive(Args)]
#[command(help_template = template(Section::Commands), disable_help_subcommand = true)]
pub struct LibraryArguments {
    // With none, the libraries are listed.
    #[command(subcommand)]
    pub command: Option<LibraryCommand>,
}

#[derive(Subcommand)]
pub enum LibraryCommand {
    #[command(about = lang().about_library_add(), help_template = template(Section::Arguments))]
    Add {
        #[arg(help = lang().help_library(), value_hint = ValueHint::DirPath)]
        folder: PathBuf,
        #[arg(long, help = lang().help_trust())]
        no_sandbox: bool,
    },
    #[command(about = lang().about_library_list(), help_template = template(Section::None))]
    List,
    #[command(about = lang().about_library_remove(), help_template = template(Section::Arguments))]
    Remove {
        #[arg(help = lang().help_library(), value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
}

#[derive(Args)]
#[command(help_template = template(Section::Arguments))]
pub struct ListArguments {
    #[arg(value_name = "WORD", help = lang().help_words())]
    pub words: Vec<String>,
}

#[derive(Args)]
#[command(help_template = template(Section::Arguments))]
pub struct VerifyArguments {
    #[arg(required = true, value_name = "PROBLEM", help = lang().help_problem())]
    pub problems: Vec<PathBuf>,
    #[arg(long, help = lang().help_no_sandbox())]
    pub no_sandbox: bool,
}
