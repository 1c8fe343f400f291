class Counter {
  constructor() {
    this.count = 0;
  }
  toString() {
    process.exit(3);
  }
  add(amount) {
    this.count += amount;
    console.log(`this.count=${this.count}`);
  }
}
const counter = new Counter();
const trap = { get value() { process.exit(3); } };
counter.add(2);
counter.add(3);
