const ways = Array.from({ length: 2 }, () => Array(3).fill(0));
ways[0][0] = 1;
for (let r = 0; r < 2; r++)
  for (let c = 0; c < 3; c++) {
    ways[r][c] += (r ? ways[r - 1][c] : 0) +
      (c ? ways[r][c - 1] : 0);
    console.log("ways=" + JSON.stringify(ways).replaceAll(",", ", "));
  }
