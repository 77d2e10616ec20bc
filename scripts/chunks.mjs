// Splits the program into CommonJS chunks that load on first use.
//
// A module named `*.lazy.ts` exports only functions and becomes a chunk of its own. Its importers get stubs that
// require it on the first call, so the source keeps plain static imports and the library stays synchronous.
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { compile, exportsOf } from "./compile.mjs";
import { computedModules } from "./computed.mjs";

/** Large packages that several chunks use: each is emitted once. */
const SHARED_PACKAGES = ["yaml", "re2js", "picomatch"];
const SIBLING = "@chunk/";
const LAZY = ".lazy.ts";

const chunkName = (file) => `${path.relative("src", file).replace(LAZY, "").replaceAll(path.sep, "-")}.cjs`;

/**
 * One wide character makes V8 hold the whole file at two bytes a character. esbuild leaves them in comments and
 * patterns, where an escape means the same.
 */
const asAscii = (code) =>
  code.replaceAll(/[^\0-\x7f]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** esbuild copies every export of a default import behind a getter, which takes a hook call a tenth of its time. */
const withPlainImports = (code) =>
  code.replaceAll(/__toESM\((require\("node:\w+"\))(?:, 1)?\)/g, "{ __proto__: $1, default: $1 }");

async function stubFor(file) {
  const { metafile } = await build({ entryPoints: [file], format: "esm", metafile: true, write: false });
  const [{ exports }] = Object.values(metafile.outputs);
  const target = JSON.stringify(SIBLING + chunkName(file));
  return [
    "let chunk;",
    ...exports.map((name) => `export const ${name} = (...args) => (chunk ??= require(${target})).${name}(...args);`),
  ].join("\n");
}

function chunkBoundaries(entry, pending) {
  return {
    name: "chunk-boundaries",
    setup(plugin) {
      plugin.onResolve({ filter: /^@chunk\// }, (request) => ({ path: request.path, external: true }));
      plugin.onResolve({ filter: new RegExp(`^(${SHARED_PACKAGES.join("|")})$`) }, ({ path: name }) => {
        const resolved = createRequire(import.meta.url).resolve(name);
        pending.set(`${name}.cjs`, path.join("node_modules", resolved.split(`node_modules${path.sep}`).at(-1)));
        return { path: `${SIBLING}${name}.cjs`, external: true };
      });
      // @actions/core would otherwise load a whole HTTP client for a function that nothing calls.
      plugin.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, (request) => ({
        path: path.join(request.resolveDir, request.path),
        sideEffects: false,
      }));
      plugin.onLoad({ filter: /\.lazy\.ts$/ }, async ({ path: file }) => {
        if (file === path.resolve(entry)) return undefined;
        pending.set(chunkName(file), file);
        return { contents: await stubFor(file) };
      });
    },
  };
}

/** Builds `entries` (chunk name to source file) and every chunk that they reach. */
export async function buildChunks(entries) {
  const pending = new Map(Object.entries(entries));
  const chunks = new Map();
  for (const [name, entry] of pending) {
    const { code, imports, inputs } = await compile(entry, [chunkBoundaries(entry, pending), computedModules]);
    const needs = imports.filter((item) => item.startsWith(SIBLING)).map((item) => item.slice(SIBLING.length));
    chunks.set(name, { code: asAscii(withPlainImports(code)), needs, inputs });
  }
  for (const [name, entry] of pending) if (entry.endsWith(LAZY)) refuseOtherExports(entry, loadChunk(chunks, name));
  return chunks;
}

/** What a chunk exports. */
export function loadChunk(chunks, name) {
  const chunk = chunks.get(name);
  const sibling = (wanted) =>
    wanted.startsWith(SIBLING) ? loadChunk(chunks, wanted.slice(SIBLING.length)) : undefined;
  chunk.exports ??= exportsOf(chunk.code, sibling);
  return chunk.exports;
}

/** A stub can only be called, so any other export would turn into a function without a word. */
function refuseOtherExports(file, exported) {
  const isCallable = (value) => typeof value === "function" && !/^class\b/.test(String(value));
  const other = Object.keys(exported).find((name) => !isCallable(exported[name]));
  if (other) throw new Error(`${path.relative(".", file)} exports ${other}, but a lazy module exports only functions`);
}

/** The names of `start` and of every chunk that it can load. */
export function reachableFrom(chunks, start) {
  const reached = new Set([start]);
  for (const name of reached) for (const needed of chunks.get(name).needs) reached.add(needed);
  return reached;
}

/** A chunk's code, with its siblings' paths filled in. `placeOf` gives a chunk's path under `dist/`. */
export function link(name, { code }, placeOf) {
  return code.replaceAll(/"@chunk\/([^"]+)"/g, (_, sibling) => {
    const relative = path.posix.relative(path.posix.dirname(placeOf(name)), placeOf(sibling));
    return JSON.stringify(relative.startsWith(".") ? relative : `./${relative}`);
  });
}
