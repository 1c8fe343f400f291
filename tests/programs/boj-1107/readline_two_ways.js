// expect: AC
// Finds the first typeable channel on each side of N, reading with readline.
const rl = require("readline").createInterface({ input: process.stdin });
const lines = [];
rl.on("line", (line) => lines.push(line.trim())).on("close", () => {
  const n = Number(lines[0]);
  const broken = lines[1] === "0" ? [] : lines[2].split(" ");
  const typeable = (c) => !broken.some((d) => String(c).includes(d));

  const costs = [Math.abs(n - 100)];
  for (const step of [-1, 1]) {
    for (let c = n; c >= 0 && c < 1000000; c += step) {
      if (typeable(c)) {
        costs.push(String(c).length + Math.abs(c - n));
        break;
      }
    }
  }
  console.log(Math.min(...costs));
  process.exit();
});
