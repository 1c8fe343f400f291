//! The titles and rules of the two problems that have no problem file.

use crate::problem::Bilingual;

fn both(en: &str, ko: &str) -> Bilingual {
    Bilingual { en: en.into(), ko: ko.into() }
}

pub fn remote() -> (Bilingual, Bilingual) {
    let rules = both(
        "A TV is on channel 100. Its remote has the digit keys, + and -, but M of the digit keys are \
         broken. Typing a channel takes one press for each digit. + and - move by one channel; - does \
         nothing at channel 0, and there is no top channel. Print the fewest presses that reach \
         channel N. The third line lists the broken digits in any order, and is absent when M is 0.",
        "TV가 100번 채널에 있습니다. 리모컨에는 숫자 버튼과 +, - 버튼이 있는데, 숫자 버튼 M개가 \
         고장났습니다. 채널을 입력하려면 자릿수만큼 버튼을 눌러야 합니다. +와 -는 한 채널씩 이동하고, \
         0번 채널에서는 -를 눌러도 그대로이며, 채널의 상한은 없습니다. N번 채널까지 가는 데 필요한 \
         최소 버튼 횟수를 출력합니다. 셋째 줄에는 고장난 버튼이 순서 없이 주어지고, 고장난 버튼이 \
         없으면 셋째 줄도 없습니다.",
    );
    (both("Remote control", "리모컨"), rules)
}

pub fn a_to_b() -> (Bilingual, Bilingual) {
    let rules = both(
        "A move doubles the number or appends the digit 1 to it. Print the fewest moves that turn A \
         into B, plus one. Print -1 if no moves can.",
        "수를 두 배로 만들거나 끝에 숫자 1을 붙일 수 있습니다. A를 B로 바꾸는 최소 연산 횟수에 1을 \
         더해 출력합니다. 바꿀 수 없으면 -1을 출력합니다.",
    );
    (both("A to B", "A → B"), rules)
}
