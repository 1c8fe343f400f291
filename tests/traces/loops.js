let [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map((x) => +x);
let total = 0;
for (let i = 0; i < a; i++) {
  total += i * b;
  console.log(`i=${i}\ntotal=${total}`);
}
do {
  b >>= 1;
  console.log(`b=${b}`);
} while (b > 1);
for (const k of [1, 2]) total -= k;
console.log(`total=${total}`);
