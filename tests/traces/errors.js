function share(n) {
  if (n === 2) throw new Error("two");
  return 10 / n;
}
for (const n of [3, 2, 0]) {
  let result = null;
  try {
    result = share(n);
  } catch {
    result = false;
  }
  console.log(`n=${n}\nresult=${result}`);
}
