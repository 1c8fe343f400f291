//! The words of `list`, `show`, `path`, `tests` and `doctor`.

phrases! {
    id() => "Id", "ID";
    title() => "Title", "제목";
    aliases() => "Aliases", "별칭";
    input() => "Input", "입력";
    output() => "Output", "출력";
    constraints() => "Constraints", "제한";
    moves() => "Moves", "연산";
    methods() => "Methods", "풀이 방법";
    limits(time, memory) => "Limits: {time}, {memory}", "시간 제한 {time}, 메모리 제한 {memory}";
    assumed(limit) => "{limit} (assumed)", "{limit} (가정한 값)";
    seconds(count) => "{count} s", "{count}초";
    sample(number) => "Sample {number}", "예제 {number}";
    no_route() => "There is no route.", "갈 수 있는 경로가 없습니다.";
    wrote_cases(count, folder) => "Cases written to {folder}: {count}", "케이스 {count}개를 저장했습니다: {folder}";
    several_answers() => "this problem has several right outputs, so a tool that compares text can reject a right program; `fewest check` replays the route instead", "이 문제는 정답이 여러 개라서 출력을 그대로 비교하는 도구에서는 맞는 프로그램도 틀릴 수 있습니다. `fewest check` 명령은 경로를 직접 따라가며 채점합니다";
    language() => "Language", "언어";
    found_version() => "Version, and where it is", "버전과 위치";
    not_installed() => "not found", "찾지 못함";
    to_install(how) => "to install: {how}", "설치 방법: {how}";
}
