import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";
import { parse } from "@babel/parser";
import { type BuildOptions, build, type Metafile, type Plugin, transform } from "esbuild";
import { applyEdits } from "../../server/core/text/spans";
import { latePart, withLatePartAtOnce } from "./late-part";

// The SDK does not export its own package.json.
const sdkManifest = new URL("../../package.json", import.meta.resolve("@modelcontextprotocol/sdk/types.js"));
const sdk: { version: string } = JSON.parse(readFileSync(sdkManifest, "utf8"));

const COMMON = {
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  outdir: "dist",
  metafile: true,
  logLevel: "warning",
  define: { MCP_SDK_VERSION: JSON.stringify(sdk.version) },
} satisfies BuildOptions;

const NAMES_OLD_NODE = `if (/^v(\\d|1\\d|20\\.(\\d|1[0-8]))\\./.test(process.version)) {
  console.error("commit-check: Node " + process.version + " at " + process.execPath + " is too old; it needs Node 20.19 or later.");
  process.exit(2);
}`;

const NOTHING = "data:text/javascript,export default null";

const COMMAND_BANNER = { js: `#!/usr/bin/env node\n${NAMES_OLD_NODE}` };

/** These are loaded on demand, but as CommonJS, which esbuild does not split off. */
const PARSERS = ["@babel/parser", "toml-eslint-parser", "yaml"];

/** esbuild makes a chunk for each set of importers. With every `import()` importing `main` too, what starts is one chunk. */
const startInOneChunk = (main: string): Plugin => ({
  name: "start-in-one-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: name }) =>
      kind === "dynamic-import" ? { namespace: "later", path: path.relative(".", path.join(resolveDir, name)) } : null,
    );
    onLoad({ filter: /^/, namespace: "later" }, ({ path: file }) => ({
      contents: `import "./${main}"; export * from ${JSON.stringify(`./${file}`)};`,
      resolveDir: ".",
    }));
  },
});

/** V8 builds a literal's Unicode classes just to check its syntax, even in a function that never runs. */
function withLateClasses(code: string): string {
  const tokens: { start: number; end: number; value?: { pattern?: string; flags: string } }[] =
    parse(code, { tokens: true }).tokens ?? [];
  const edits = tokens.flatMap(({ start, end, value }) =>
    value?.pattern?.includes("\\p{")
      ? { start, end, text: ` RegExp(${JSON.stringify(value.pattern)},"${value.flags}")` }
      : [],
  );
  return applyEdits(code, edits);
}

const nameOf = (node: { name: string } | { value: string }): string => ("name" in node ? node.name : node.value);

/** esbuild's own CommonJS defines a getter for each name, which takes 2 ms of a hook. No export of ours is assigned twice. */
function withPlainBindings(code: string): string {
  const edits = parse(code, { sourceType: "module" }).program.body.flatMap((node) => {
    const span = { start: node.start ?? 0, end: node.end ?? 0 };
    if (node.type === "ExportNamedDeclaration") {
      const pairs = node.specifiers.map((each) => `${nameOf(each.exported)}:${"local" in each && each.local.name}`);
      return { ...span, text: `module.exports={${pairs}};` };
    }
    if (node.type !== "ImportDeclaration") return [];
    const module = `require("${node.source.value}")`;
    const named = node.specifiers.flatMap((each) =>
      "imported" in each ? `${nameOf(each.imported)}:${each.local.name}` : [],
    );
    const whole = node.specifiers.flatMap((each) => ("imported" in each ? [] : `,${each.local.name}=${module}`));
    return { ...span, text: `var {${named}}=${module}${whole.join("")};` };
  });
  return applyEdits(code, edits);
}

/** An entry of the loader's `PARTS`. On one line and in ASCII, so that it fits in a comment and Node reads it quickly. */
async function partOf(name: string, source: string): Promise<string> {
  const { code } = await transform(source, {
    format: "cjs",
    minify: true,
    target: COMMON.target,
    legalComments: "none",
    supported: { "template-literal": false, "dynamic-import": false },
  });
  const line = withLateClasses(code.trimEnd()).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  if (/[\r\n]/.test(line)) throw new Error(`The part ${name} has a line break.`);
  const wrapped = `(function (require, module, exports, __dirname, keepBytecode) {"use strict";${line}})`;
  return `"${name}"() {//${PARSERS.includes(name) ? brotliCompressSync(wrapped).toString("base64") : wrapped}\n}`;
}

/** esbuild also makes a chunk for each `import()` that it shook out, and every start would have to read those. */
function reachedIn(sources: ReadonlyMap<string, string>): Set<string> {
  const reached = new Set(["./main.js"]);
  for (const part of reached)
    for (const name of sources.keys()) if (sources.get(part)?.includes(`("${name}")`)) reached.add(name);
  return reached;
}

/** A command starts once for every commit or agent, so it goes inside server/loader.ts. */
async function bundleCommand(name: "cli" | "mcp"): Promise<{ metafile: Metafile }[]> {
  const main = `server/${name}/main.ts`;
  const program = await build({
    ...COMMON,
    entryPoints: [main],
    write: false,
    format: "esm",
    splitting: true,
    external: PARSERS,
    // The SDK imports these for elicitation alone, and they would add 4 ms to the server's start.
    alias: { ajv: NOTHING, "ajv-formats": NOTHING },
    plugins: [latePart(main), startInOneChunk(main)],
  });
  const parsers = await Promise.all(PARSERS.map((each) => build({ ...COMMON, entryPoints: [each], write: false })));
  const sources = new Map([
    ...program.outputFiles.map(
      (file) => [`./${path.basename(file.path)}`, withPlainBindings(withLatePartAtOnce(file.text))] as const,
    ),
    ...parsers.flatMap(({ outputFiles }, index) => outputFiles.map(({ text }) => [`${PARSERS[index]}`, text] as const)),
  ]);
  const parts = await Promise.all([...reachedIn(sources)].map((part) => partOf(part, sources.get(part) ?? "")));
  const id = `${name}-${createHash("sha256").update(parts.join()).digest("hex").slice(0, 16)}`;
  await build({
    ...COMMON,
    entryPoints: { [name]: "server/loader.ts" },
    // An old Node must get as far as the banner.
    target: "es2017",
    banner: { js: `${COMMAND_BANNER.js}\nconst PARTS = {${parts.join()}};` },
    define: { PROGRAM_ID: JSON.stringify(id) },
  });
  return [program, ...parsers];
}

/** The licences of the bundled packages ask for their text to travel with them. */
function licencesOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const entries = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}\n`;
  });
  return entries.join("\n-----\n\n");
}

export async function bundleAll(): Promise<void> {
  const results = await Promise.all([
    build({ ...COMMON, entryPoints: { extension: "extension/extension.ts" }, external: ["vscode"] }),
    build({ ...COMMON, entryPoints: { lsp: "server/lsp/main.ts" }, banner: COMMAND_BANNER }),
    build({ ...COMMON, entryPoints: { action: "server/action/main.ts" } }),
    // One file for `import` and `require`, so that there is one CheckError. A caller's stack traces show its names.
    build({ ...COMMON, entryPoints: { library: "server/library/main.ts" }, keepNames: true }),
    bundleCommand("cli"),
    bundleCommand("mcp"),
  ]);
  copyFileSync("server/guard.sh", "dist/guard.sh");
  copyFileSync("server/library/types.d.ts", "dist/library.d.ts");
  writeFileSync(
    "dist/licences.txt",
    licencesOf(results.flat().flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
}
