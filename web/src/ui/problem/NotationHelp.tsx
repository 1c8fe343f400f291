import { say } from "../state/words";

/** What is written, and what it means in each language. `docs/shapes.md` has the rest. */
type Row = [string, string, string];

const LINES: Row[] = [
  ["N M", "A line with two values, which you name", "한 줄에 값 두 개. 이름은 자유롭게 정합니다"],
  [
    "N; A[N]",
    "A semicolon ends a line. The next has N values",
    "세미콜론은 줄바꿈. 다음 줄에 값 N개",
  ],
  ["M times: u v", "M lines alike", "같은 모양의 줄 M개"],
  ["T times: (N; A[N])", "T cases, of two lines each", "두 줄짜리 테스트 케이스 T개"],
  ["until 0 0: a b", "Lines, until the line 0 0", "0 0 줄이 나올 때까지 반복"],
  ["until end: a b", "Lines, until the input ends", "입력이 끝날 때까지 반복"],
  ['Q times: "push" x | "pop"', "Each line is of either kind", "줄마다 둘 중 한 가지"],
];

const ARGUMENTS: Row[] = [
  ["n, k", "The arguments, in order", "함수의 인자를 순서대로"],
  ["nums[]", "A list. len(nums) is its length", "배열. 길이는 len(nums)"],
  ["grid[n][m]", "n lists of m values", "n행 m열의 2차원 배열"],
  ["edges[]: u v w", "A list of rows, with named columns", "열마다 이름이 있는 2차원 배열"],
  ["flag: bool", "True or false", "true 또는 false"],
  ["head: ListNode, root: TreeNode", "A linked list, and a binary tree", "연결 리스트와 이진 트리"],
];

const RULES: Row[] = [
  [
    "1 <= K <= N <= 10^5",
    "Bounds. For a list, of each value",
    "값의 범위. 배열이면 모든 원소의 범위",
  ],
  ["u != v", "Two values differ", "두 값이 서로 다름"],
  ["N % 2 == 1", "N is odd", "N은 홀수"],
  ["sum(A) <= 10^6", "A bound on their total", "합의 범위"],
  ["distinct(A)", "No value comes twice", "중복된 값이 없음"],
  ["sorted(A)", "They never fall", "오름차순"],
  ["permutation(A)", "Each of 1 to N comes once", "1부터 N까지 한 번씩"],
  ["S ~ [a-z]{1,50}", "A word of 1 to 50 small letters", "영어 소문자 1~50글자"],
  ["S ~ none|[0-9]{3}", "The word none, or three digits", "none 또는 숫자 3개"],
  ["row ~ [.#]{M}", "M characters, each . or #", ". 또는 # M글자"],
  ['count(row, "S") == 1', "The grid has one S", "격자에 S가 정확히 하나"],
  ["decimals(x, 2)", "A number with two decimal places", "소수점 아래 두 자리인 수"],
  ["tree(N, u, v)", "The edges make a tree", "간선이 트리를 이룸"],
  ["connected(N, u, v)", "The edges connect all N vertices", "정점 N개가 모두 연결됨"],
  ["simple(u, v)", "No edge is a loop, or comes twice", "루프와 중복 간선이 없음"],
];

/** With `isCall` null, it is of the rules alone. */
export function NotationHelp({ isCall }: { isCall: boolean | null }) {
  const layout = isCall === null ? [] : isCall ? ARGUMENTS : LINES;
  return (
    <details class="notation-help">
      <summary>{say("How to write it", "적는 방법")}</summary>
      <dl>
        {[...layout, ...RULES].map(([written, en, ko]) => (
          <div>
            <dt>
              <code>{written}</code>
            </dt>
            <dd>{say(en, ko)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
