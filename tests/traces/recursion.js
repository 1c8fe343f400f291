function fib(n) {
  console.log(`n=${n}`);
  const value = n < 2 ? n : fib(n - 1) + fib(n - 2);
  console.log(`value=${value}`);
  return value;
}
const result = fib(4);
console.log(`result=${result}`);
