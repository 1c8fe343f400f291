function solution(A) {
  const answer = [];
  for (const x of A.sort((a, b) => a - b)) {
    answer.push(x * answer.length);
  }
  return answer;
}
