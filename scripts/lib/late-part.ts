// Moves what a passing hook never calls out of a command's first part: V8 takes 5 ms of a first check to read it.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "esbuild";

/** Others may import only functions from these. What only they import goes with them. */
const LATE = [
  "core/ai/removal",
  "core/engine/gate",
  "core/message/overflow",
  "core/message/refill",
  "core/rules/forms/template-fault",
  "core/rules/message/format/choices",
  "core/rules/message/format/pattern-choices",
  "core/rules/message/format/wrong-header",
  "core/rules/repository/branch-repairs",
  "host/git/evidence",
  "host/policy/parent",
  "operations/checks/branch",
  "operations/checks/files",
  "operations/checks/push",
  "operations/checks/tags",
  "operations/commits",
  "operations/fix",
  "operations/pre-push",
].map((name) => path.resolve("server", name));

const functionsOf = (file: string): string[] =>
  readFileSync(`${file}.ts`, "utf8").match(
    /(?<=^export (?:async )?function )\w+|(?<=^export const )\w+(?= = (?:async )?\()/gm,
  ) ?? [];

/** Each of a late file's functions, as one that loads the part at its first call. */
const standIn = (file: string): string =>
  `import { late } from "late:loader";${functionsOf(file)
    .map((name) => `export const ${name} = (...given) => late().${name}${LATE.indexOf(file)}(...given);`)
    .join("")}`;

const wholePart = (main: string): string =>
  `import "./${main}";${LATE.map(
    (file, index) =>
      `export { ${functionsOf(file).map((name) => `${name} as ${name}${index}`)} } from ${JSON.stringify(file)};`,
  ).join("")}`;

export const latePart = (main: string): Plugin => ({
  name: "late-part",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^late:/ }, ({ path: name }) => ({ namespace: "late", path: name }));
    onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: name }) => {
      const file = path.join(resolveDir, name);
      return kind === "import-statement" && LATE.includes(file)
        ? { namespace: "late", path: path.relative(".", file) }
        : null;
    });
    const own: Record<string, string> = {
      "late:loader": `let part; export const late = () => (part ??= AT_ONCE(import("late:part")));`,
      "late:part": wholePart(main),
    };
    onLoad({ filter: /^/, namespace: "late" }, ({ path: name }) => ({
      contents: own[name] ?? standIn(path.resolve(name)),
      resolveDir: ".",
    }));
  },
});

/** esbuild splits only at an `import()`, and a rule cannot wait for one. */
export const withLatePartAtOnce = (code: string): string => code.replace(/AT_ONCE\(import\(/, "(require(");
