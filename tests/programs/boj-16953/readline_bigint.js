// expect: AC
// Walks back from B with BigInt, reading with readline.
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

rl.on("line", (line) => {
  let [a, b] = line.split(" ").map(BigInt);
  let count = 1;
  for (; b > a; count++) {
    if (b % 2n === 0n) b /= 2n;
    else if (String(b).endsWith("1")) b /= 10n;
    else break;
  }
  console.log(a === b ? count : -1);
  rl.close();
});
