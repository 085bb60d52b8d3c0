const [, marks, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const edges = lines.map((line) => line.split(" "));
const touching = edges.filter(([u, v]) => marks[+u - 1] === "#" || marks[+v - 1] === "#");
console.log(`${touching.reduce((total, [, , w]) => total + BigInt(w), 0n)}`);
