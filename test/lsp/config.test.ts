import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { startLsp } from "../support/clients";
import { Repo } from "../support/repo";

const repo = new Repo().import(["fix: close it", "fix: closed it", "oops!"]);
const uri = pathToFileURL(repo.path(".github/commit-check.toml")).href;
let lsp: Awaited<ReturnType<typeof startLsp>>;
beforeAll(async () => {
  lsp = await startLsp();
});
const open = (text) => lsp.open(uri, text, "plaintext");

test.each([
  ['\ufeffwarn = ["CC001", "nope"]\r\ncommit.require_body = 1\r\n[brnch]', ["brnch", '"nope"', "1"]],
  ['commit = { "subject_max" = 1, message_pattern = "(" }', ['"subject_max"', '"("']],
  ["[commit]\nrequire_body = \n", ["require_body ="]],
  ['inherit_from = "absent.toml"', ['"absent.toml"']],
])("%j is underlined exactly", async (text, marked) => {
  expect((await open(text)).marks().map(([, part]) => part)).toEqual(marked);
});

test.each([
  ["[commit]\n|require-body = true", ["[commit]\nrequire_body = true"]],
  ["[commit]\n|require_bdy = true\nrequire_body = true", []],
  [
    "[commit]\r\na = 1\r\n[branch]\r\n|require_body = true # why",
    ["[commit]\r\na = 1\r\nrequire_body = true # why\r\n[branch]\r\n"],
  ],
  ["|require_body = true", ["[commit]\nrequire_body = true\n"]],
  ["|require_body = true\n[tag]", ["[tag]\n\n[commit]\nrequire_body = true\n"]],
  ['[commit]\n|warn = [\n  "CC001",\n]\n', ['warn = [\n  "CC001",\n]\n[commit]\n']],
])("the quick fix for %j", async (text, results) =>
  expect(Object.values(await (await open(text)).actions())).toEqual(results),
);

test.each([
  ["[|", "branch", "[branch]"],
  ["[tag]\nre|", "regex", "[tag]\nregex = "],
  ["[commit]\nrequire_body = |", "true", "[commit]\nrequire_body = true"],
  ["[commit]\nai_attribution = |", "forbid", '[commit]\nai_attribution = "forbid"'],
  ['[commit]\nai_attribution = "d|"', "disclose", '[commit]\nai_attribution = "disclose"'],
  ["warn = |", "CC004", 'warn = ["CC004"]'],
  ["[commit]\nallow_commit_types = [\n  |", "ci", '[commit]\nallow_commit_types = [\n  "ci"'],
  ["[commit]\n|\nrequire_body = true", "require_body", undefined],
])("%j completes %s", async (text, label, result) =>
  expect((await (await open(text)).completions())[label]).toBe(result),
);

test("hover explains a key", async () => {
  expect((await (await open("[commit]\nsubject_max|_length = ")).ask("hover")).contents.value).toMatch(
    /longest subject.*CC004.*= 80/s,
  );
});

test("the lens counts what the unsaved text would reject, and lists it", async () => {
  const title = async (text) => (await (await open(text)).ask("codeLens"))[0]?.command.title;
  expect([
    await title("broken"),
    await title("commit.conventional_commits = false"),
    await title("commit.subject_imperative = true"),
  ]).toEqual([
    undefined,
    "This policy would reject none of the last 3 commits",
    "This policy would reject 2 of the last 3 commits",
  ]);
  expect((await lsp.ask("rejectedCommits", { uri })).details).toMatch(/oops!.*fix: closed it/s);
});
