// Each figure is a ratio of medians. The floor and the work take turns, so that a noisy machine moves both.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { binOf } from "../lib/process";
import { createRepository, scratchFolder } from "../lib/sample";
import { addHouseRules, generateHistory, messageAt } from "./history";
import { bundle, Peer } from "./peer";

type Step = (round: number) => unknown;
export type Figures = Record<string, string>;

const scratch = scratchFolder();
/** The caller's variables stay out: NODE_EXTRA_CA_CERTS alone doubles Node's start. */
const env = { PATH: process.env.PATH, HOME: scratch };
const WARM_ROUNDS = 2000;
const STARTS = 21;
const peakFile = path.join(scratch, "peak");
const peakProbe = path.join(scratch, "peak.cjs");
// On Linux, `maxRSS` starts from the size of the process that forked it.
fs.writeFileSync(
  peakProbe,
  `const fs = require("fs");
  const peak = () => process.platform === "linux" ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1] : process.resourceUsage().maxRSS;
  process.on("exit", () => fs.writeFileSync(${JSON.stringify(peakFile)}, String(peak())));`,
);

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
const megabytes = (kilobytes: string): string => `${Math.round(Number(kilobytes) / 1024)} MB`;
const memoryOf = ({ child }: Peer): string =>
  megabytes(execFileSync("ps", ["-o", "rss=", "-p", `${child.pid}`], { encoding: "utf8" }));

async function ratio(rounds: number, floor: Step, work: Step, prepare?: Step): Promise<string> {
  const time = async (step: Step, round: number): Promise<number> => {
    prepare?.(round);
    const start = performance.now();
    await step(round);
    return performance.now() - start;
  };
  const floors: number[] = [];
  const works: number[] = [];
  for (let round = 0; round < rounds; round++) {
    floors.push(await time(floor, round));
    works.push(await time(work, round));
  }
  return `${(median(works) / median(floors)).toPrecision(2)}× (${Number(median(works).toPrecision(3))} ms)`;
}

function node(cwd: string, args: readonly string[], expected = 0): void {
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== expected) throw new Error(`${args.join(" ")} ended with ${status}: ${stderr}`);
}

/** A command against its floor, and its peak memory in one more run. */
async function command(
  root: string,
  rounds: number,
  floor: Step,
  args: readonly string[],
  expected = 0,
): Promise<string> {
  node(root, ["--require", peakProbe, ...args], expected);
  return `${await ratio(rounds, floor, () => node(root, args, expected))}, ${megabytes(fs.readFileSync(peakFile, "utf8"))}`;
}

async function warm(peer: Peer, floor: Step, work: Step): Promise<string> {
  for (let round = 0; round < WARM_ROUNDS; round++) await work(round);
  const figure = `${await ratio(WARM_ROUNDS, floor, work)}, ${memoryOf(peer)}`;
  peer.child.kill();
  return figure;
}

const bareNode = (): void => node(scratch, ["-e", "0"]);
const gitLog = (cwd: string, range: string) => (): unknown =>
  execFileSync("git", ["log", "-z", "--format=%H%n%an%n%ae%n%s%n%b", range], { cwd, env, stdio: "ignore" });

function passingDraft(root: string, text = "fix: close the socket"): string {
  const file = path.join(root, ".git", "COMMIT_EDITMSG");
  fs.writeFileSync(file, `${text}\n`);
  return file;
}

export async function ours(commits: number): Promise<Figures> {
  const root = generateHistory(path.join(scratch, `history-${commits}`), commits);
  const mcp = await new Peer("mcp", root, env).initialize();
  const lsp = await new Peer("lsp", root, env).initialize();
  const uri = `vscode-scm:git/scm0/input?${encodeURIComponent(`rootUri=${encodeURIComponent(pathToFileURL(root).href)}`)}`;
  const PUBLISH = "textDocument/publishDiagnostics";
  await lsp.send(
    "textDocument/didOpen",
    { textDocument: { uri, languageId: "scminput", version: 0, text: "" } },
    PUBLISH,
  );
  const keystroke: Step = (version) =>
    lsp.send(
      "textDocument/didChange",
      { textDocument: { uri, version }, contentChanges: [{ text: messageAt(version) }] },
      PUBLISH,
    );
  const start: Step = async () => {
    const server = await new Peer("mcp", root, env).initialize();
    await server.call("validate_commit_message", { message: "fix: close the socket" });
    server.child.kill();
  };
  const hook = (draft?: string): Promise<string> =>
    command(root, STARTS, bareNode, [bundle("cli"), "hooks", "run", "commit-msg", passingDraft(root, draft)]);
  const rangeArgs = ["--max-old-space-size=128", bundle("cli"), "--range", "HEAD", "--format", "json"];
  const reportArgs = ["--max-old-space-size=128", bundle("cli"), "report", "--range", "HEAD", "--format", "html"];
  const range = (): Promise<string> => command(root, 3, gitLog(root, "HEAD"), rangeArgs, 1);
  const figures = {
    "warm tool call / ping": await warm(
      mcp,
      () => mcp.send("ping", {}),
      (round) => mcp.call("validate_commit_message", { message: messageAt(round) }),
    ),
    "keystroke / empty request": await warm(lsp, () => lsp.send("bench/nothing", {}), keystroke),
    "MCP start to verdict / node": await ratio(STARTS, bareNode, start),
    "commit-msg check / node": await hook(),
    "all commits / git log": await range(),
    "report / all commits": await command(root, 3, () => node(root, rangeArgs, 1), reportArgs),
  };
  addHouseRules(root);
  return {
    ...figures,
    "commit-msg check with [house] set / node": await hook("fix(cart): close the socket (#12)"),
    "all commits with [house] set / git log": await range(),
  };
}

/** The same check with no stored bytecode, as on a new machine. */
export function firstStart(): Promise<string> {
  const root = generateHistory(path.join(scratch, "first"), 1);
  const cache = path.join(scratch, process.platform === "darwin" ? "Library" : ".cache");
  const draft = passingDraft(root);
  return ratio(
    STARTS,
    bareNode,
    () => node(root, [bundle("cli"), draft]),
    () => fs.rmSync(cache, { recursive: true, force: true }),
  );
}

/** One shell command, through the entry that an agent runs. */
export function guarding(command: string): Promise<string> {
  const cwd = generateHistory(fs.mkdtempSync(path.join(scratch, "guard-")), 50);
  node(cwd, [bundle("cli"), "guard", "install", "claude"]);
  const { hooks } = JSON.parse(fs.readFileSync(path.join(scratch, ".claude/settings.json"), "utf8"));
  const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input: { command } });
  return ratio(STARTS, bareNode, () =>
    execFileSync("sh", ["-c", hooks.PreToolUse[0].hooks[0].command], { cwd, env, input }),
  );
}

/** Rewording 500 commits, a tenth of them failing, against `git rebase` making the same commits anew. */
export function rewording(): Promise<string> {
  const root = path.join(scratch, "reword");
  const git = createRepository(root);
  const data = (text: string): string => `data ${text.length}\n${text}\n`;
  const commit = (_: unknown, n: number): string =>
    `commit refs/heads/main\ncommitter Dana Lee <dana@example.com> ${1_600_000_000 + n} +0000\n${data(`${n % 10 ? "fix" : "Fix"}: mend part ${n}`)}M 644 inline part-${n % 20}\n${data(`${n}`)}`;
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input: Array.from({ length: 500 }, commit).join("") });
  git("tag", "start");
  // Another committer each round, so that no object exists already.
  const restart = (round: number): void => {
    git("reset", "--hard", "start");
    git("config", "user.name", `Dana ${round}`);
  };
  return ratio(
    5,
    () => git("rebase", "--force-rebase", "--root"),
    () => node(root, [bundle("cli"), "reword"]),
    restart,
  );
}

export async function commitlint(commits: number): Promise<Figures> {
  const root = generateHistory(path.join(scratch, "commitlint"), commits + 1);
  fs.symlinkSync(path.resolve("node_modules"), path.join(root, "node_modules"));
  fs.writeFileSync(
    path.join(root, ".commitlintrc.json"),
    JSON.stringify({ extends: ["@commitlint/config-conventional"] }),
  );
  const args = [binOf("@commitlint/cli", "commitlint")];
  const log = gitLog(root, `HEAD~${commits}..HEAD`);
  return {
    "commit-msg check / node": await command(root, 7, bareNode, [...args, "--edit", passingDraft(root)]),
    "all commits / git log": await command(root, 3, log, [...args, "--from", `HEAD~${commits}`], 1),
  };
}

/** The server's memory after each wave of overlapping calls, in a heap too small to hide a leak, and the processes that it still has. */
export async function underLoad(calls: number, waves: number): Promise<string> {
  const roots = Array.from({ length: 10 }, (_, index) => generateHistory(path.join(scratch, `load-${index}`), 50));
  const mcp = await new Peer("mcp", scratch, { ...env, NODE_OPTIONS: "--max-old-space-size=192" }).initialize();
  const call = (_: unknown, index: number): Promise<void> => {
    const repo_path = roots[index % roots.length];
    return index % 19
      ? mcp.call("validate_commit_message", { repo_path, message: messageAt(index) })
      : mcp.call("validate_commits", { repo_path });
  };
  const memory: string[] = [];
  for (let wave = 0; wave < waves; wave++) {
    await Promise.all(Array.from({ length: calls }, call));
    memory.push(memoryOf(mcp));
  }
  const children = spawnSync("pgrep", ["-P", `${mcp.child.pid}`], { encoding: "utf8" })
    .stdout.split("\n")
    .filter(Boolean);
  mcp.child.kill();
  return `${memory.join(", ")}; ${children.length} child processes left`;
}
