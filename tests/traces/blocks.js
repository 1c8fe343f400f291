function main() {
  const x = 7;
  for (const [p, q] of [[1, 2], [3, 4]]) {
    const x = p * q;
    const last = x + 1;
    console.log(`p=${p}\nx'=${x}\nlast=${last}`);
  }
  console.log(`x=${x}`);
}
main();
