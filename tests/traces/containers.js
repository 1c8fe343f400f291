const seen = new Set();
const depth = new Map();
const queue = new Int32Array(3);
[5, 1, 3].forEach((x, at) => {
  seen.add(x);
  depth.set(x, at);
  queue[at] = x;
  console.log(`seen={${[...seen].join(", ")}}`);
  console.log(`depth={${[...depth].map((pair) => pair.join(": ")).join(", ")}}`);
  console.log(`queue=[${queue.join(", ")}]`);
});
