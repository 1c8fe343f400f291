// expect: WA lost-precision 17
// Reads N as a double and loses its low digits, so it fails on `576460752303423489`.
const n = Number(require("fs").readFileSync(0, "utf8"));
const memo = new Map([[1, 0], [2, 1], [3, 1]]);

function solve(x) {
  if (!memo.has(x)) {
    const byTwo = solve(Math.floor(x / 2)) + (x % 2);
    const byThree = solve(Math.floor(x / 3)) + (x % 3);
    memo.set(x, Math.min(byTwo, byThree) + 1);
  }
  return memo.get(x);
}

console.log(String(solve(n)));
