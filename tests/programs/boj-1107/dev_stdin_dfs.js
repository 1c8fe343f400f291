// expect: AC
// Builds channels recursively, reading /dev/stdin.
const [n, m, ...broken] = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/).map(Number);
const keys = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((d) => !broken.includes(d));

let answer = Math.abs(n - 100);
function press(channel, count) {
  for (const key of keys) {
    const next = channel * 10 + key;
    answer = Math.min(answer, count + 1 + Math.abs(next - n));
    if (count < 5) press(next, count + 1);
  }
}
press(0, 0);
console.log(answer);
