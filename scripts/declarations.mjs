import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** The declaration files that the library's entry reaches, by path. They may import no package: users have none. */
export function libraryDeclarations() {
  const folder = mkdtempSync(path.join(tmpdir(), "forge-types-"));
  try {
    const flags = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--outDir", folder];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
    const files = new Map([["index.d.ts", ""]]);
    for (const file of files.keys()) {
      const text = readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n");
      files.set(file, text);
      for (const [, specifier] of text.matchAll(/(?:from |import\()"([^"]+)"/g)) {
        if (!specifier.startsWith(".")) throw new Error(`${file} exposes the types of ${specifier}`);
        const imported = path.posix.join(path.posix.dirname(file), specifier.replace(/\.js$/, ".d.ts"));
        if (!files.has(imported)) files.set(imported, "");
      }
    }
    return files;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
