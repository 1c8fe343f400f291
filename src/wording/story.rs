//! The words of `explain`, for its text and its pictures.

use std::fmt::Display;

use super::{Lang, counted};
use crate::moves::searcher::Method;
use crate::page::folded;
use crate::problem::Trail;

phrases! {
    answer(answer) => "Answer: {answer}", "정답: {answer}";
    long_numbers() => "Long numbers are folded to their first and last digits.", "긴 수는 처음과 끝 몇 자리만 적었습니다.";
    digit_count(count) => "N has {count} digits.", "목표 채널은 {count}자리입니다.";
    route() => "Route", "경로";
    best() => "best", "최소";

    remote_title(target, presses) => "Fewest presses to channel {target}: {presses}", "{target}번 채널: 최소 {presses}번";
    keypad() => "The keypad (x is broken)", "리모컨 (x 표시는 고장난 버튼)";
    working(digits) => "Working: {digits}", "멀쩡한 버튼: {digits}";
    broken(digits) => "Broken: {digits}", "고장난 버튼: {digits}";
    none() => "none", "없음";
    presses(keys) => "Keys to press: {keys}", "누르는 순서: {keys}";
    no_press() => "none, as the TV is already there", "없음 (이미 그 채널입니다)";
    contenders() => "The three contenders", "세 가지 후보";
    channel() => "Channel", "채널";
    presses_column() => "Presses", "누르는 횟수";
    only_walking() => "Only + or -", "+, - 버튼만";
    nearest_below() => "Nearest below", "아래쪽 채널";
    nearest_above() => "Nearest above", "위쪽 채널";
    no_such_channel() => "does not exist", "없음";
    tie() => "There is a tie. The route shown prefers not typing, then the nearer channel, then the lower.", "횟수가 같은 후보가 있습니다. 이때는 입력하지 않는 쪽, 더 가까운 채널, 더 낮은 채널 순으로 골랐습니다.";
    building() => "How the two channels are built", "두 채널을 만드는 방법";
    typeable() => "Every digit of N works, so the nearest channel on both sides is N itself.", "목표 채널의 숫자를 모두 누를 수 있으므로, 양쪽 모두 가장 가까운 채널은 목표 채널 자신입니다.";
    none_below() => "Below: no channel up to N can be typed.", "아래쪽: 목표 이하에는 입력할 수 있는 채널이 없습니다.";
    none_above() => "Above: no channel from N up can be typed.", "위쪽: 목표 이상에는 입력할 수 있는 채널이 없습니다.";
    built_below(channel, how) => "Below, {channel}: {how}.", "아래쪽 {channel}번: {how}.";
    built_above(channel, how) => "Above, {channel}: {how}.", "위쪽 {channel}번: {how}.";
    keep(prefix) => "keep {prefix}, ", "앞부분({prefix})은 그대로 두고, ";
    lower(from, to) => "lower the {from} to {to}, the next working digit down", "숫자 하나를 바로 아래의 멀쩡한 숫자로 낮춥니다({from} → {to})";
    raise(from, to) => "raise the {from} to {to}, the next working digit up", "숫자 하나를 바로 위의 멀쩡한 숫자로 높입니다({from} → {to})";
    fill_highest(digit) => ", then fill the rest with the highest, {digit}", ". 나머지 자리는 가장 큰 숫자({digit})로 채웁니다";
    fill_lowest(digit) => ", then fill the rest with the lowest, {digit}", ". 나머지 자리는 가장 작은 숫자({digit})로 채웁니다";
    take_shorter() => "no channel as long as N can be typed below it, so take the highest shorter one", "자릿수가 같으면서 더 낮은 채널은 입력할 수 없으므로, 자릿수가 더 적은 채널 중 가장 높은 것을 고릅니다";
    take_longer() => "no channel as long as N can be typed above it, so take the lowest that is one digit longer", "자릿수가 같으면서 더 높은 채널은 입력할 수 없으므로, 한 자리 더 긴 채널 중 가장 낮은 것을 고릅니다";
    no_other_channel() => "No other channel can do better: each step further from N adds a press of + or -, and saves at most one digit.", "다른 채널은 더 나을 수 없습니다. 목표에서 한 칸 멀어질 때마다 +, - 버튼은 한 번 더 눌러야 하고, 자릿수는 많아야 하나 줄기 때문입니다.";
    shortcuts() => "Shortcuts that go wrong here", "이 입력에서 틀리는 풀이";
    shortcut_types(does, channel, presses) => "If a program {does}, it picks {channel} and answers {presses}.", "{does}: {channel}번 채널을 골라 {presses}번이라고 답합니다.";
    shortcut_walks(does, presses) => "If a program {does}, it uses only + or - and answers {presses}.", "{does}: +, - 버튼만 눌러 {presses}번이라고 답합니다.";
    textbook() => "What the textbook methods need", "완전 탐색에서 주의할 점";
    scan_further(channel) => "A scan must go past 500000: N stops there, but channels do not, and the best one here is {channel}. Up to 1000000 is enough, as any channel past that is further from N than 100 is.", "500000번보다 위의 채널까지 탐색해야 합니다. 목표 채널에만 제한이 있고, 여기서는 {channel}번 채널이 최선이기 때문입니다. 1000000번을 넘는 채널은 100번보다도 멀어서 그 이상은 볼 필요가 없습니다.";
    other_lengths(channel) => "Channels of other lengths must be tried: the best one here, {channel}, is not as long as N. One digit shorter and one longer are enough, since those are nearer than any that are shorter or longer still. (If only 0 works, the one channel is 0.)", "자릿수가 다른 채널도 살펴봐야 합니다. 여기서 최선인 {channel}번 채널은 목표와 자릿수가 다릅니다. 한 자리 짧거나 긴 채널이 그보다 더 짧거나 긴 채널보다 항상 가까우므로 거기까지면 충분합니다. (0번 버튼만 멀쩡하면 0번 채널뿐입니다.)";
    start() => "start", "시작";
    target() => "target", "목표";
    below() => "below", "아래쪽";
    above() => "above", "위쪽";
    not_to_scale() => "In order, not to scale", "간격은 실제 거리와 다릅니다";

    route_title(from, to, answer) => "From {from} to {to}: the answer is {answer}", "{from} → {to}, 정답: {answer}";
    forward_search() => "Forwards: breadth-first search", "앞으로: 너비 우선 탐색";
    level() => "Moves", "횟수";
    kept() => "Kept", "남김";
    dropped() => "Dropped", "버림";
    values() => "Values", "값";
    tree_key() => "[n] is on the route; (n) passed B and was dropped.", "[n] 표시는 경로 위의 값, (n) 표시는 목표를 넘어서 버린 값입니다.";
    picture_key() => "Thick: the route. Dashed: passed B, so dropped. Left child: x*2. Right child: x*10+1.", "굵은 테두리: 경로. 점선: 목표를 넘어서 버린 값. 왼쪽 자식: x*2, 오른쪽 자식: x*10+1.";
    more(count) => "+{count} more", "외 {count}개";
    folded_rows(count) => "({count} rows folded)", "({count}줄 생략)";
    folded_steps(count) => "({count} steps folded)", "({count}단계 생략)";
    search_total(count) => "Values that the search kept: {count}.", "탐색에서 남긴 값은 모두 {count}개입니다.";
    search_cut(count) => "The search is folded after {count} values; the rest is too large to show.", "탐색이 너무 커서 값 {count}개까지만 보이고 나머지는 생략했습니다.";
    backward_walk() => "Backwards: each step is forced", "거꾸로: 매 단계의 연산이 하나로 정해집니다";
    was_doubled() => "even, so it came from doubling", "짝수이므로 두 배를 한 결과";
    was_appended() => "ends in 1, so it came from appending", "끝자리가 1이므로 1을 붙인 결과";
    walking_back(end) => "No route. Walking back from B: {end}", "경로가 없습니다. 목표에서 거꾸로 가면 {end}";
    met_start(value) => "{value} is A, so this route exists, and no other does.", "시작하는 수({value})에 도착했습니다. 경로는 이것 하나뿐입니다.";
    stuck(value, digit) => "Stuck at {value}: it is odd, so it is no double, and it ends in {digit}, not 1.", "{value}에서 막힙니다. 홀수라서 두 배를 한 결과가 아니고, 끝자리({digit})도 1이 아닙니다.";
    fell_below(value, start) => "Stuck at {value}: it is below A, {start}, and no move makes a number smaller.", "{value}에서 막힙니다. 시작하는 수({start})보다 작은데, 수를 줄이는 연산은 없습니다.";

    cost() => "Cost", "비용";
    count() => "Count", "개수";
    total_cost(cost) => "The least cost is {cost}.", "최소 비용: {cost}";
    over_limit(cost, most) => "The cheapest route costs {cost}, which is over the limit of {most}.", "가장 짧은 경로의 비용({cost})이 제한({most})을 넘습니다.";
    levels() => "The search, level by level", "단계별 탐색";
    levels_key() => "Each level holds the values whose least cost that is; [n] is on the route.", "각 단계에는 최소 비용이 그만큼인 값이 들어 있습니다. [n] 표시는 경로 위의 값입니다.";
    first_met(cost) => "The target is in no level before {cost}, so no route is cheaper.", "목표가 {cost}단계에서 처음 나오므로 더 짧은 경로는 없습니다.";
    ceiling(value) => "Values above {value} are folded.", "상한({value})을 넘는 값은 생략했습니다.";
    exhausted() => "These are all the values that could lead to the target, and it is not among them.", "목표로 이어질 수 있는 값을 모두 살펴보았지만 목표는 나오지 않았습니다.";
    case_number(number) => "Case {number}", "{number}번째 테스트 케이스";
    more_cases(count) => "Further cases, folded: {count}. Give one alone to see it.", "나머지 테스트 케이스 {count}개는 생략했습니다. 하나씩 넣으면 볼 수 있습니다.";
    picture_of_first() => "the picture shows the first case", "그림은 첫 번째 테스트 케이스입니다";
}

impl Lang {
    pub fn moves_and_answer(self, moves: usize) -> String {
        let answer = moves + 1;
        match self {
            Self::En => {
                format!("{}, plus one, so the answer is {answer}.", counted(moves, "move", "moves"))
            }
            Self::Ko => format!("연산 {moves}번에 1을 더하므로 정답은 {answer}입니다."),
        }
    }

    pub fn method(self, method: Method) -> String {
        match method {
            Method::Breadth => say!(
                self,
                "All moves cost the same, so breadth-first search finds the answer.",
                "모든 연산의 비용이 같으므로 너비 우선 탐색으로 답을 구합니다."
            ),
            Method::Dijkstra => say!(
                self,
                "The moves differ in cost, so Dijkstra's search finds the answer.",
                "연산마다 비용이 다르므로 다익스트라 알고리즘으로 답을 구합니다."
            ),
            Method::Collapsed => say!(
                self,
                "These moves need no full search. On the large side of multiplying or dividing by k, k steps of 1 do what one step does on the small side, so only the two nearest multiples can matter.",
                "이 연산들은 전부 탐색하지 않아도 됩니다. k배 하거나 k로 나눌 때 큰 쪽에서 k칸 가는 것은 작은 쪽에서 한 칸 가는 것과 같으므로, 가장 가까운 배수 두 개만 살펴보면 됩니다."
            ),
        }
    }

    /// A move made some number of times.
    pub fn run(self, action: &str, times: impl Display) -> String {
        let action = match action.strip_prefix("type ") {
            Some(channel) => say!(self, "type {channel}", "{channel} 입력"),
            None => action.to_owned(),
        };
        match times.to_string().as_str() {
            "1" => action,
            times => format!("{action} ×{times}"),
        }
    }

    /// A route on one line, with its middle folded if it has more than `most` runs.
    pub fn trail(self, trail: &Trail, most: usize) -> String {
        let stops = trail
            .stops
            .iter()
            .map(|stop| format!("{} ({})", stop.value, self.run(&stop.action, &stop.times)));
        let all = [trail.start.clone()].into_iter().chain(stops).collect();
        folded(all, most.div_ceil(2), most / 2, |count| self.folded_steps(count)).join(" → ")
    }
}
