// The least that any scanner must do: read every file below the working folder.
const { readdirSync, readFileSync } = require("node:fs");

function read(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) read(`${folder}/${entry.name}`);
    else readFileSync(`${folder}/${entry.name}`);
  }
}
read(".");
