const lines = [];
const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line));
reader.on("close", () => {
  let letters = "";
  for (const letter of lines[0] + '한글"') {
    letters = letter + letters;
    console.log("letters=" + JSON.stringify(letters));
  }
  process.exit();
});
