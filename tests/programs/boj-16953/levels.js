// expect: AC
// Searches forwards a level at a time.
const [a, b] = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ").map(Number);

let level = [a];
let count = 1;
while (level.length > 0 && !level.includes(b)) {
  level = level.flatMap((x) => [x * 2, x * 10 + 1]).filter((x) => x <= b);
  count++;
}
console.log(level.length > 0 ? count : -1);
