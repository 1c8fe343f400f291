let total = 0;
for (let i = 0; i < 100000; i++) {
  total += i;
}
console.log(`total=${total}`);
const big = BigInt(total) ** 3n;
console.log(`big=${big}`);
