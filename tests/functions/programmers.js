let calls = 0;
const sum = (values) => values.reduce((a, b) => a + b, 0);

function solution(count, large, real, isOn, text, list, words, grid) {
  console.log("debugging", count);
  let total = count * ++calls + large + Math.round(real * 100) + isOn + sum(list);
  grid.forEach((row, i) => (total += i * sum(row)));
  return text + words.join("") + total;
}

console.log(solution(1, 2, 0.5, true, "a", [1], ["b"], [[1]]));
