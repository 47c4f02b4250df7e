import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export function findOnPath(name: string): string | undefined {
  const suffixes = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  return folders
    .flatMap((folder) => suffixes.map((suffix) => path.join(folder, name + suffix)))
    .find((file) => fs.existsSync(file));
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the foreground, and stops this script if it fails. */
export function run(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  const options = { stdio: "inherit", env: { ...process.env, ...env } } as const;
  // Windows starts a batch file only through its shell.
  const isBatch = program.endsWith(".cmd");
  const { status, error } = isBatch
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(" "), { ...options, shell: true })
    : spawnSync(program, args, options);
  if (status !== 0) fail(`${[path.basename(program), ...args].join(" ")} failed${error ? `: ${error.message}` : "."}`);
}

/** The script behind an installed package's command, for Node to run with no shim. */
export function binOf(packageName: string, command: string): string {
  const folder = path.resolve("node_modules", packageName);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  return path.join(folder, typeof bin === "string" ? bin : bin[command]);
}

export const hasDesktop = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
