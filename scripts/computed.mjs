// A module named `*.computed.ts` runs during the build, and `dist/` holds only the data that it exports.
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compile, exportsOf } from "./compile.mjs";

/** From this size on, V8 reads JSON faster than a literal, even one that it has cached. */
const LARGE = 5000;
const modules = new Map();

function constant(file, name, value) {
  const json = JSON.stringify(value);
  if (json !== undefined && isDeepStrictEqual(JSON.parse(json), value)) {
    const written = json.length < LARGE ? json : `/* @__PURE__ */ JSON.parse(${JSON.stringify(json)})`;
    return `export const ${name} = ${written};`;
  }
  throw new Error(`${path.relative(".", file)} exports ${name}, but a computed module exports only what JSON can hold`);
}

async function compute(file) {
  const exported = Object.entries(exportsOf((await compile(file)).code));
  return { contents: exported.map(([name, value]) => constant(file, name, value)).join("\n") };
}

export const computedModules = {
  name: "computed-modules",
  setup(plugin) {
    plugin.onLoad({ filter: /\.computed\.ts$/ }, ({ path: file }) => {
      if (!modules.has(file)) modules.set(file, compute(file));
      return modules.get(file);
    });
  },
};
