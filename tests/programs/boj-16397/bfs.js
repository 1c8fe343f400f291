// expect: AC
// Breadth-first search over 0..99999, then a comparison with T.
const [n, t, g] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const dist = new Int32Array(100000).fill(-1);
const queue = [n];
dist[n] = 0;
for (let i = 0; i < queue.length; i++) {
  const x = queue[i];
  const next = [x + 1];
  if (x > 0 && x * 2 <= 99999) {
    let unit = 1;
    while (unit * 10 <= x * 2) unit *= 10;
    next.push(x * 2 - unit);
  }
  for (const y of next) {
    if (y <= 99999 && dist[y] < 0) {
      dist[y] = dist[x] + 1;
      queue.push(y);
    }
  }
}
console.log(dist[g] >= 0 && dist[g] <= t ? String(dist[g]) : "ANG");
