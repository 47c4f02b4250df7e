import { readFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

const sdk: { version: string } = JSON.parse(
  readFileSync("node_modules/@modelcontextprotocol/sdk/package.json", "utf8"),
);

const COMMON: BuildOptions = {
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  outdir: "dist",
  logLevel: "warning",
};

export async function bundleAll(): Promise<void> {
  await Promise.all([
    build({
      ...COMMON,
      entryPoints: { extension: "extension/extension.ts", lsp: "server/lsp/main.ts" },
      external: ["vscode"],
    }),
    build({
      ...COMMON,
      entryPoints: { cli: "server/cli/main.ts", mcp: "server/mcp/main.ts" },
      banner: { js: "#!/usr/bin/env node" },
      define: { MCP_SDK_VERSION: JSON.stringify(sdk.version) },
    }),
  ]);
}
