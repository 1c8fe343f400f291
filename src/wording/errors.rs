//! Why a command stops: bad usage, a search that gives up, a tool that is missing.

use std::io::{self, ErrorKind};

use super::Lang;
use crate::TooLarge;
use crate::judge::JudgeError;
use crate::moves::SearchError;

phrases! {
    error() => "error", "오류";
    note() => "note", "참고";
    unknown_problem(name) => "there is no problem or problem file named '{name}'; `fewest list` shows them all", "문제나 문제 파일을 찾을 수 없습니다: '{name}' (`fewest list` 명령으로 목록을 볼 수 있습니다)";
    did_you_mean(name) => "did you mean {name}?", "혹시 이것을 찾으셨나요? {name}";
    unknown_argument(argument) => "unexpected argument '{argument}'", "알 수 없는 인자입니다: '{argument}'";
    unknown_command(command) => "there is no command '{command}'", "알 수 없는 명령입니다: '{command}'";
    missing_argument(argument) => "this is missing: {argument}", "필요한 인자가 없습니다: {argument}";
    missing_value(argument) => "{argument} needs a value", "{argument} 옵션에는 값이 필요합니다";
    bad_value(value, argument, wanted) => "'{value}' is not a value for {argument}: {wanted}", "{argument} 자리에 쓸 수 없는 값입니다: '{value}' ({wanted})";
    conflict(argument, other) => "{argument} cannot be used with {other}", "함께 쓸 수 없는 인자입니다: {argument}, {other}";
    repeated(argument) => "{argument} is given twice", "{argument} 옵션이 두 번 나옵니다";
    bad_usage() => "these arguments cannot be read", "인자를 해석할 수 없습니다";
    see_help() => "add --help to see how the command is used", "--help 옵션을 붙이면 사용법을 볼 수 있습니다";
    want_one_of(choices) => "choose from {choices}", "가능한 값: {choices}";
    want_whole(low, high) => "it takes a whole number from {low} to {high}", "{low} 이상 {high} 이하의 정수가 필요합니다";
    want_seconds(low) => "it takes a number of seconds from {low} to 86400", "{low}초 이상 86400초 이하의 시간이 필요합니다";
    want_range() => "a range looks like 0..100, with both ends included; an end may be left out", "범위는 0..100 꼴로 씁니다. 양 끝을 포함하며, 한쪽 끝은 생략할 수 있습니다";
    want_relative_path() => "it takes a relative path, such as input.txt", "input.txt 같은 상대 경로가 필요합니다";
    lang_is_not_runtime(name) => "--lang is the language of messages (en or ko); for the program's language, use --runtime {name}", "--lang 옵션은 메시지의 언어(en, ko)입니다. 프로그램의 언어는 이렇게 지정합니다: --runtime {name}";
    out_of_range(value, range) => "{value} lies outside the range {range}", "시작과 목표는 범위({range}) 안에 있어야 합니다: {value}";
    widen_range() => "--within LO..HI sets the range", "범위는 --within LO..HI 옵션으로 정합니다";
    no_value() => "this overflows 128 bits or divides by zero", "128비트 범위를 넘거나 0으로 나누는 식입니다";
    cannot_read(path, why) => "cannot read {path}: {why}", "읽을 수 없습니다: {path} ({why})";
    cannot_write(path, why) => "cannot write {path}: {why}", "쓸 수 없습니다: {path} ({why})";
    would_overwrite(path) => "{path} is already there with other contents, so nothing was written; choose another folder", "내용이 다른 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 지정해 주세요: {path}";
    unknown_language(path, names) => "cannot tell the language of {path}; give --runtime, one of {names}", "언어를 알 수 없습니다: {path} (--runtime 옵션으로 지정해 주세요: {names})";
    no_sources(path) => "there is no source file in {path}", "폴더에 소스 파일이 없습니다: {path}";
    no_tests(path) => "there is no .in file in {path}", "폴더에 .in 파일이 없습니다: {path}";
    try_batch() => "--batch reads several instances, each ending at a line end", "입력이 여러 개라면 --batch 옵션을 쓰고, 입력마다 줄을 바꿔 주세요";
}

impl Lang {
    pub fn system_error(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => say!(self, "there is no such file", "그런 파일이 없습니다"),
            ErrorKind::PermissionDenied => say!(self, "permission was denied", "권한이 없습니다"),
            ErrorKind::IsADirectory => say!(self, "it is a folder", "파일이 아니라 폴더입니다"),
            ErrorKind::FileTooLarge => say!(
                self,
                "it is too large (the limit: {error})",
                "파일이 너무 큽니다. 한도: {error}"
            ),
            ErrorKind::StorageFull => say!(self, "the disk is full", "디스크가 가득 찼습니다"),
            _ => say!(self, "{error}", "입출력 오류: {error}"),
        }
    }

    pub fn too_large(self, TooLarge { method, instead }: &TooLarge) -> String {
        say!(
            self,
            "this instance is too large for --method {method}; the default, {instead}, solves any size",
            "{method} 방법으로 풀기에는 입력이 너무 큽니다. 기본 방법인 {instead} 방법은 크기에 상관없이 풉니다"
        )
    }

    pub fn search_error(self, error: &SearchError) -> String {
        let bound = say!(
            self,
            "bound the range with --within LO..HI, or `within` in a problem file",
            "--within LO..HI 옵션이나 문제 파일의 within 키로 범위를 좁혀 주세요"
        );
        match error {
            SearchError::OutOfRange(value) => {
                say!(self, "{value} lies outside the range", "범위를 벗어난 값입니다: {value}")
            }
            SearchError::GaveUp => say!(
                self,
                "the search gave up at its budget, so the answer is unknown; {bound}",
                "탐색 한도에 도달해 포기했으므로 답을 알 수 없습니다. {bound}"
            ),
            SearchError::Overflow => say!(
                self,
                "a number overflowed 128 bits where it might matter, so the answer is unknown; {bound}",
                "답에 영향을 줄 수 있는 수가 128비트 범위를 넘어서 답을 알 수 없습니다. {bound}"
            ),
            SearchError::BadCost(value) => say!(
                self,
                "a move's cost must be from 0 to 2^64 - 1, and at x = {value} one is not",
                "연산의 비용은 0 이상 2^64 미만이어야 합니다. 조건을 어기는 값: x = {value}"
            ),
            SearchError::FreeMove => say!(
                self,
                "best routes cannot be counted where a move costs nothing",
                "비용이 0인 연산이 있으면 최단 경로의 수를 셀 수 없습니다"
            ),
        }
    }

    pub fn judge_error(self, error: &JudgeError) -> String {
        match error {
            JudgeError::MissingTool(runtime) => {
                let (name, tool, install) =
                    (runtime.name(), runtime.tools[0], runtime.install.here());
                say!(
                    self,
                    "{name} programs need {tool}, and no working one is on the PATH; to install it: {install}",
                    "{name} 프로그램에 필요한 도구({tool})를 PATH에서 찾지 못했습니다. 설치 방법: {install}"
                )
            }
            JudgeError::CompilerStopped(runtime) => {
                let tool = runtime.tools[0];
                say!(
                    self,
                    "{tool} took too much time or memory, and was stopped",
                    "컴파일러({tool})가 시간이나 메모리를 너무 많이 써서 중단했습니다"
                )
            }
            JudgeError::CannotStart(program, error) => {
                let (program, why) = (program.display(), self.system_error(error));
                say!(self, "cannot run {program}: {why}", "실행할 수 없습니다: {program} ({why})")
            }
            JudgeError::NoAnswer => say!(
                self,
                "no case could be solved, so nothing was run; bound the range with `within` in the problem file",
                "풀 수 있는 케이스가 없어서 아무것도 실행하지 않았습니다. 문제 파일의 within 키로 범위를 좁혀 주세요"
            ),
            JudgeError::Starved => say!(
                self,
                "this machine is too busy to time the program; try again later",
                "컴퓨터가 너무 바빠서 시간을 잴 수 없습니다. 잠시 뒤에 다시 해 보세요"
            ),
            JudgeError::Interrupted => say!(self, "interrupted", "중단되었습니다"),
            JudgeError::Io(error) => {
                let why = self.system_error(error);
                say!(
                    self,
                    "cannot work in the temporary folder: {why}",
                    "임시 폴더에서 작업할 수 없습니다: {why}"
                )
            }
        }
    }
}
