import { beforeAll, expect, test } from "vitest";
import { startLsp, startMcp } from "../support/clients";
import { folder, Repo } from "../support/repo";

let lsp: Awaited<ReturnType<typeof startLsp>>;
beforeAll(async () => {
  lsp = await startLsp();
});

test("a reword runs the user's hooks and signing, and leaves staged changes staged", async () => {
  const repo = new Repo();
  const sha = repo.commit("Fix: it");
  repo.git("add", repo.write("staged", "x"));
  const reword = () => lsp.ask("rewordHead", { root: repo.dir, sha, message: "fix: it\n\n#7 is why" });
  repo.write(".git/hooks/commit-msg", '#!/bin/sh\nprintf "\\nHook: ran\\n" >> "$1"\n', 0o755);
  repo.git("config", "commit.gpgSign", "true");
  repo.git("config", "gpg.program", "no-such-signer");
  await expect(reword()).rejects.toThrow("sign");
  repo.git("config", "commit.gpgSign", "false");
  await reword();
  expect([repo.git("log", "--format=%B"), repo.git("status", "--porcelain")]).toEqual([
    "fix: it\n\n#7 is why\n\nHook: ran",
    "A  staged",
  ]);
  await expect(reword()).rejects.toThrow("no longer HEAD");
});

test("a pushed commit is not reworded", async () => {
  const repo = new Repo();
  const sha = repo.commit("Fix: it");
  repo.publish();
  await expect(lsp.ask("rewordHead", { root: repo.dir, sha, message: "fix: it" })).rejects.toThrow("pushed");
});

test("a rename that fails leaves the branch its name", async () => {
  const repo = new Repo().import(["fix: it"]);
  repo.git("branch", "fix/a/b");
  await expect(lsp.ask("renameBranch", { root: repo.dir, from: "main", to: "fix/a" })).rejects.toThrow(
    "git branch failed",
  );
  await lsp.ask("renameBranch", { root: repo.dir, from: "main", to: "Main" });
  expect(repo.git("branch", "--show-current")).toBe("Main");
});

test("a status that was asked for is reported out of date when its policy changes", async () => {
  const repo = new Repo().import(["deps: bump it"]);
  expect((await lsp.ask("status", { root: repo.dir })).commits).toMatchObject([{ status: "fail" }]);
  repo.configure({ commit: { allow_commit_types: ["deps"] } });
  await expect
    .poll(() => lsp.notifications.map(({ method }) => method), { timeout: 10_000 })
    .toContain("commitCheck/policyChanged");
  expect((await lsp.ask("status", { root: repo.dir })).commits).toMatchObject([{ status: "pass" }]);
});

test("the launcher for other clients starts the MCP server", async () => {
  const mcp = await startMcp(folder(), {}, await lsp.ask("mcpLauncher", {}));
  expect((await mcp.call("server_health")).server).toBe("commit-check-mcp");
});
