//! The commands and their arguments. They are built at run time because their help is translated.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgGroup, Command, ValueHint, value_parser};
use clap_complete::Shell;

use crate::judge::InputFile;
use crate::judge::runtime::{RUNTIMES, Runtime};
use crate::wording::Lang;

fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn option(name: &'static str, value: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .help(help)
        .allow_negative_numbers(true)
        .hide_possible_values(true)
}

fn path(name: &'static str, value: &'static str, help: String) -> Arg {
    option(name, value, help).value_parser(value_parser!(PathBuf))
}

pub fn runtime_names() -> String {
    RUNTIMES.each_ref().map(Runtime::name).join(", ")
}

pub fn command(lang: Lang) -> Command {
    let whole = |low: u64, high: u64| {
        move |text: &str| {
            text.parse()
                .ok()
                .filter(|n| (low..=high).contains(n))
                .ok_or_else(|| lang.want_whole(low, high))
        }
    };
    let seconds = |low: f64| {
        move |text: &str| {
            let seconds = text.parse().ok().filter(|seconds| (low..=86_400.0).contains(seconds));
            seconds.map(Duration::from_secs_f64).ok_or_else(|| lang.want_seconds(low))
        }
    };
    let positional = |name: &'static str, value: &'static str, help: String| {
        Arg::new(name)
            .value_name(value)
            .help(help)
            .help_heading(lang.arguments())
            .hide_possible_values(true)
    };
    let problem = || {
        positional("problem", "PROBLEM", lang.help_problem())
            .required(true)
            .value_parser(value_parser!(PathBuf))
    };
    let input = || {
        let values = positional("input", "FILE | VALUE", lang.help_input())
            .num_args(1..)
            .allow_negative_numbers(true);
        values.value_parser(value_parser!(OsString)).value_hint(ValueHint::FilePath)
    };
    let json = || flag("json", lang.help_json());
    let svg = || path("svg", "FILE", lang.help_svg());
    let seed = || option("seed", "N", lang.help_seed()).value_parser(whole(0, u64::MAX));
    let new = |name: &'static str, about: String, example: &str| {
        let heading = anstyle::Style::new().bold().underline();
        Command::new(name)
            .about(about)
            .help_template(format!(
                "{{about}}\n\n{heading}{}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}",
                lang.usage()
            ))
            .after_help(format!("{heading}{}{heading:#}\n  fewest {example}", lang.example()))
            .next_help_heading(lang.options())
    };

    let solve = new("solve", lang.about_solve(), "solve 1107 5457 3 6 7 8").args([
        problem(),
        input(),
        flag("batch", lang.help_batch()),
        option("method", "NAME", lang.help_method()),
        flag("strict", lang.help_strict()),
        json(),
    ]);
    let explain = new("explain", lang.about_explain(), "explain 16953 2 162 --svg tree.svg")
        .args([problem(), input(), svg()]);
    let check = new("check", lang.about_check(), "check 1107 my.py")
        .override_usage("fewest check [OPTIONS] <PROBLEM> (<SOURCE>... | -- <COMMAND>...)")
        .args([
            problem(),
            positional("sources", "SOURCE", lang.help_sources())
                .num_args(1..)
                .value_parser(value_parser!(PathBuf)),
            positional("command", "COMMAND", lang.help_command())
                .display_order(80)
                .num_args(1..)
                .last(true)
                .value_parser(value_parser!(OsString)),
            option("cases", "N", lang.help_cases()).value_parser(whole(0, 1_000_000)),
            option("budget", "SECONDS", lang.help_budget()).value_parser(seconds(0.0)),
            seed(),
            option("jobs", "N", lang.help_jobs()).value_parser(whole(1, 1024)),
            option("time-limit", "SECONDS", lang.help_time_limit()).value_parser(seconds(0.001)),
            option("memory-limit", "MB", lang.help_memory_limit()).value_parser(whole(1, 1 << 20)),
            option("runtime", "NAME", lang.help_runtime()).value_parser(move |name: &str| {
                Runtime::named(name).ok_or_else(|| lang.want_one_of(runtime_names()))
            }),
            option("input-file", "NAME", lang.help_input_file()).value_parser(move |name: &str| {
                InputFile::new(name.as_ref()).ok_or_else(|| lang.want_relative_path())
            }),
            path("tests", "DIR", lang.help_tests()),
            path("save", "DIR", lang.help_save()),
            flag("hint", lang.help_hint()),
            option("case", "INPUT", lang.help_case()).allow_hyphen_values(true),
            json(),
        ])
        .group(ArgGroup::new("program").args(["sources", "command"]).required(true));
    let tests = new("tests", lang.about_tests(), "tests 1107 --out test").args([
        problem(),
        path("out", "DIR", lang.help_out()).required(true),
        option("cases", "N", lang.help_count()).value_parser(whole(1, 100_000)),
        seed(),
        option("format", "FORMAT", lang.help_format()).value_parser(["oj", "kattis", "cph"]),
    ]);
    let path = new("path", lang.about_path(), "path 2 162 --move 'x*2' --move 'x*10+1'").args([
        positional("from", "FROM", lang.help_from()).required(true).allow_negative_numbers(true),
        positional("to", "TO", lang.help_to()).required(true).allow_negative_numbers(true),
        // This lets one `--move` be followed by several moves, and a move still begin with `-`.
        Arg::new("further-moves").num_args(1..).hide(true),
        option("move", "MOVE", lang.help_move())
            .required(true)
            .action(ArgAction::Append)
            .allow_hyphen_values(true),
        option("within", "LO..HI", lang.help_within()).allow_hyphen_values(true),
        json(),
        svg(),
    ]);
    let shell = positional("shell", "SHELL", lang.help_shell())
        .required(true)
        .value_parser(value_parser!(Shell));

    new("fewest", lang.about(), "check 1107 my.py")
        .bin_name("fewest")
        .args_override_self(true)
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_help_heading(lang.commands())
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([
            option("lang", "LANG", lang.help_lang())
                .value_parser(["en", "ko"])
                .ignore_case(true)
                .global(true)
                .display_order(90),
            flag("help", lang.help_help())
                .short('h')
                .action(ArgAction::Help)
                .global(true)
                .display_order(91),
            flag("version", lang.help_version())
                .short('V')
                .action(ArgAction::Version)
                .display_order(92),
        ])
        .subcommands([
            check,
            solve,
            explain,
            tests,
            path,
            new("list", lang.about_list(), "list"),
            new("show", lang.about_show(), "show 1107").arg(problem()),
            new("doctor", lang.about_doctor(), "doctor"),
            new("completions", lang.about_completions(), "completions bash").arg(shell),
        ])
}
