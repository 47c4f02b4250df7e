import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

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
  logLevel: "warning",
  define: { MCP_SDK_VERSION: JSON.stringify(sdk.version) },
} satisfies BuildOptions;

/** A command starts once for every commit or agent, so it goes inside server/host/loader.ts. */
async function bundleCommand(name: "cli" | "mcp"): Promise<void> {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [`server/${name}/main.ts`], write: false });
  const program = `(function (require, __dirname, keepBytecode) {"use strict";${outputFiles[0]?.text}\n})`;
  const id = `${name}-${createHash("sha256").update(program).digest("hex").slice(0, 16)}`;
  await build({
    ...COMMON,
    entryPoints: { [name]: "server/host/loader.ts" },
    banner: { js: "#!/usr/bin/env node" },
    define: { PROGRAM: JSON.stringify(program), PROGRAM_ID: JSON.stringify(id) },
  });
}

export async function bundleAll(): Promise<void> {
  await Promise.all([
    build({
      ...COMMON,
      entryPoints: { extension: "extension/extension.ts", lsp: "server/lsp/main.ts" },
      external: ["vscode"],
    }),
    bundleCommand("cli"),
    bundleCommand("mcp"),
  ]);
}
