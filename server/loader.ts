// What dist/cli.js and dist/mcp.js start with. They carry their program as text, so that it can be
// compiled with the bytecode of an earlier run: compiling it afresh takes longer than a check does.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Script } from "node:vm";
import { cacheFolder } from "./host/folders";

/**
 * Added by the build: the program, split at each `import()`. A part is compiled only when it is required.
 * A function's body is a comment that holds the code: V8 skips 500 kB of comment in 0.4 ms, and of string in 2.7.
 */
declare const PARTS: Readonly<Record<string, () => void>>;
/** A name that changes with the program's text. */
declare const PROGRAM_ID: string;

const KEEP_MS = 30 * 24 * 60 * 60_000;

/** The guard and a range each run much code that a hook does not, and so have bytecode of their own. */
const USE = process.argv[2] === "guard" ? "guard-" : process.argv.includes("--range") ? "range-" : "";

const bytecodeFolder = (): string => path.join(cacheFolder(process.env), "bytecode");

const cacheFile = (part: string): string =>
  path.join(bytecodeFolder(), `${USE}${PROGRAM_ID}-${path.parse(part).name}-${process.arch}-${process.versions.v8}`);

function readBytecode(part: string): Buffer | undefined {
  try {
    // Bytecode runs unchecked, so root must not take it from a user's home folder.
    const file = cacheFile(part);
    if (process.getuid && statSync(file).uid !== process.getuid()) return undefined;
    // V8 crashes on damaged bytecode, so it is stored twice. Loading a checksum's module takes longer than this.
    const both = readFileSync(file);
    const first = both.subarray(0, both.length / 2);
    return first.equals(both.subarray(first.length)) ? first : undefined;
  } catch {
    return undefined;
  }
}

/** The parsers are packed: every start reads the whole file, and few need them. */
const unpacked = (text: string): string =>
  String(require("node:zlib").brotliDecompressSync(Buffer.from(text, "base64")));

const loaded = new Map<string, { exports: unknown }>();
/** The parts that were compiled afresh. */
const unkept: [part: string, script: Script][] = [];

function load(name: string): unknown {
  if (!PARTS[name]) return require(name);
  let module = loaded.get(name);
  if (!module) {
    const cachedData = readBytecode(name);
    const holder = String(PARTS[name]);
    const text = holder.slice(holder.indexOf("//") + "//".length, -"}".length);
    const code = text.startsWith("(") ? text : unpacked(text);
    const script = new Script(code, { filename: __filename, cachedData });
    if (!cachedData || script.cachedDataRejected) unkept.push([name, script]);
    module = { exports: {} };
    script.runInThisContext()(load, module, module.exports, __dirname, keepBytecode);
    // Only now, as a pattern's time limit may have cut the run short.
    loaded.set(name, module);
  }
  return module.exports;
}

function keepBytecode(): void {
  const parts = unkept.splice(0);
  if (!parts.length) return;
  try {
    const folder = bytecodeFolder();
    // Under sudo it would leave folders of root's there.
    if (process.getuid?.() === 0 && statSync(homedir()).uid !== 0) return;
    // A CI machine never has a second run, so the first only leaves the folder as its mark.
    if (mkdirSync(folder, { recursive: true })) return;
    for (const [part, script] of parts) {
      const bytecode = script.createCachedData();
      // No need to wait for the disk, as damage shows when it is read.
      const temporary = `${cacheFile(part)}.${process.pid}.tmp`;
      writeFileSync(temporary, Buffer.concat([bytecode, bytecode]), { flag: "wx", mode: 0o600 });
      renameSync(temporary, cacheFile(part));
    }
    for (const file of readdirSync(folder).map((name) => path.join(folder, name))) {
      if (Date.now() - statSync(file).mtimeMs > KEEP_MS) rmSync(file);
    }
  } catch {
    // Without the cache the next start is only slower.
  }
}

load("./main.js");
