// The first word of the input names a habit. It is read from a file, to leave stdin untouched.
const fs = require("fs");
const second = (text) => String(text).split("\n")[1];
const lines = (input) => require("node:readline").createInterface({ input, output: process.stdout });
const down = (depth) => depth && down(depth - 1) + 1;

const habits = {
  relative_stdin: () => console.log(second(fs.readFileSync("./dev/stdin"))),
  dev_stdin: () => console.log(second(fs.readFileSync("/dev/stdin"))),
  read_zero: () => console.log(Number(second(fs.readFileSync(0, "utf8")))),
  read_sync() {
    const buffer = Buffer.alloc(100);
    fs.writeSync(1, second(buffer.subarray(0, fs.readSync(process.stdin.fd, buffer))) + "\n");
  },
  readline() {
    const all = [];
    lines(process.stdin).on("line", (line) => all.push(line)).on("close", () => console.log(all[1]));
  },
  async for_await() {
    for await (const line of lines(fs.createReadStream("/dev/stdin"))) if (line < 9) console.log(line);
  },
  stdin_events() {
    let text = "";
    process.stdin.setEncoding("utf8").on("data", (part) => (text += part));
    process.stdin.on("end", () => process.stdout.write(second(text) + "\n"));
  },
  exit_in_readline: () => lines(process.stdin).on("line", () => (console.log(7), process.exit(3))),
  caught_exit() {
    console.log("%d", 7);
    setTimeout(() => console.log("never"), 1);
    try {
      process.exit(3);
    } finally {
      console.log("never");
    }
  },
  exit_code: () => ((process.exitCode = 3), console.log(7)),
  at_exit: () => process.on("exit", () => console.log(7)),
  timers: () => setTimeout(() => setImmediate(() => process.nextTick(console.log, 7)), 5),
  big_stack: () => console.log(down(70000) / 10000),
  is_main: () => console.log(require.main === module && [] instanceof Array ? 7 : 0),
  implicit_global: () => ((seven = 7), console.log(global.seven)),
  crash: () => (console.log(7), [][0].x),
  rejection: async () => (console.log(7), [][0].x),
  shows_values: () => console.log([1, [2n]], new Map([[1, { a: "b" }]]), -0),

  pollute() {
    mark = Array.prototype.mark = Math.mark = fs.mark = process.env.MARK = "x";
    fs.writeFileSync("mark.txt", "");
    const { error } = console;
    setInterval(() => error("boo"), 1).unref();
    process.on("exit", () => error("boo"));
    fs.readSync(0, Buffer.alloc(3));
    console.log = process.stdout.write = fs.readFileSync = () => {};
  },
  inspect() {
    const marks = [globalThis.mark, [].mark, Math.mark, fs.mark, process.env.MARK];
    marks.push(fs.existsSync("mark.txt"), !fs.readFileSync(0, "utf8").startsWith("inspect"));
    setTimeout(() => console.log(marks.some(Boolean) ? marks : "clean"), 20);
  },

  patch_buffer: () => ((Buffer.prototype.mark = 7), console.log(Buffer.alloc(1).mark)),

  spin() {
    for (;;);
  },
  sign_and_spin: () => (fs.writeFileSync(second(fs.readFileSync(0)), ""), habits.spin()),
  sleep: () => setTimeout(() => {}, 1e6),
  flood() {
    for (;;) console.log("x".repeat(1000));
  },
  hog() {
    for (const kept = []; ; ) kept.push(new Uint8Array(1e6).fill(1));
  },
  litter() {
    const litter = new Uint8Array(7e7).fill(1);
    setTimeout(() => console.log(litter.length / 1e7), 30);
  },
  work() {
    for (const start = process.cpuUsage(); process.cpuUsage(start).user < 3e5; ) down(9999);
  },
  nap: () => setTimeout(() => {}, 30),
  server: () => console.log(process.pid),
};
habits[fs.readFileSync("habit.txt", "utf8").split("\n")[0]]();
