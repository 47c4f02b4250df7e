// House rules on a real repository.
import { expect, test } from "vitest";
import { cli, cliJson } from "../support/clients";
import { deniedRules } from "../support/guard";
import { Repo } from "../support/repo";

const TICKETS = { ticket: "SHOP-\\d+", require_ticket: true };
const check = (repo, input, ...args) => cli(repo.dir, ["-m", "-", ...args], { input });

function onBranch(house) {
  const repo = new Repo({ house });
  repo.commit("from before the policy");
  repo.publish();
  repo.git("switch", "-qc", "fix/SHOP-12-total");
  return repo;
}

test("a hook refuses with the team's help, once, and reword adds the branch's ticket", () => {
  const repo = onBranch({ ...TICKETS, help: "Read COMMITS.md." });
  cli(repo.dir, ["hooks", "install"]);
  const { stderr } = repo.tryGit("commit", "--allow-empty", "-m", "Fix: keep the total");
  expect(stderr.split("\n")[0]).toContain('Use "fix: keep the total", and the line "Refs: SHOP-12".');
  expect(stderr.split("Read COMMITS.md.")).toHaveLength(2);
  repo.commit("fix: keep the total");
  expect(repo.tryGit("push", "origin", "HEAD").stderr).toMatch(/HR002.*Read COMMITS.md.\n/s);
  cli(repo.dir, ["reword"]);
  expect([repo.git("log", "-1", "--format=%b"), repo.tryGit("push", "origin", "HEAD").status]).toEqual([
    "Refs: SHOP-12",
    0,
  ]);
});

test("the branch's ticket is not offered for commits that are not its own", () => {
  const repo = onBranch(TICKETS);
  repo.commit("fix: keep the total");
  const fixedIn = (range) => cliJson(repo.dir, ["--range", range]).commits[0].fixed;
  expect([fixedIn("main..HEAD"), fixedIn("HEAD")]).toEqual(["fix: keep the total\n\nRefs: SHOP-12", ""]);
});

test("`since` excuses the history of a tag or an id, and refuses a branch", () => {
  const repo = onBranch({});
  repo.git("tag", "v1.0.0");
  repo.git("branch", "stable");
  repo.commit("fix: keep the total");
  const under = (since) => cli(repo.dir, ["--range", "HEAD", "--house-since", since]);
  expect(
    ["v1.0.0", repo.git("rev-parse", "--short", "main"), "stable", "v9"].map((since) => under(since).status),
  ).toEqual([0, 0, 2, 1]);
  expect(under("v9").stdout).toContain("which this clone lacks");
});

test("a glob that matches nothing leaves a scope unchecked, and says so", () => {
  const repo = new Repo({ house: { scopes_from: ["packages/*"] } });
  repo.commit("fix: keep it");
  repo.commit("fix(cart): keep it");
  const verdicts = [
    JSON.parse(check(repo, "fix(cart): keep it", "--format=json").stdout),
    cliJson(repo.dir, ["--range", "HEAD"]),
  ];
  for (const verdict of verdicts)
    expect(verdict).toMatchObject({ status: "skip", notices: [{ setting: "house.scopes_from" }] });
});

test("a removed package keeps its scope for the commit that removes it", () => {
  const repo = new Repo({ house: { scopes_from: ["packages/*"] } });
  for (const name of ["old", "ui"]) repo.git("add", repo.write(`packages/${name}/a`, "a"));
  repo.commit("feat(old): add it");
  repo.git("rm", "-rq", "packages/old");
  expect(check(repo, "chore(old): remove it").status).toBe(0);
  repo.commit("chore(old): remove it");
  expect([cli(repo.dir, ["--range", "HEAD"]).status, check(repo, "fix(old): mend it").status]).toEqual([0, 1]);
});

test("a range that waits for larger batches judges each commit once, in order", () => {
  const repo = new Repo({ house: { scopes: ["cart"], scopes_from: ["packages/*"] } });
  const scopeOf = (index) => (index % 100 ? "cart" : "net");
  repo.import(
    Array.from({ length: 1500 }, (_, index) => `fix(${scopeOf(index)}): keep ${index}\n\n${"é ".repeat(300)}.`),
  );
  const { total, commits } = cliJson(repo.dir, ["--range", "HEAD"]);
  const failing = Array.from({ length: 15 }, (_, index) => `fix(net): keep ${1400 - 100 * index}`);
  expect([total, commits.map(({ subject }) => subject)]).toEqual([1500, failing]);
});

test("each key has a variable", () => {
  const env = { CCHK_HOUSE_REQUIRE_SCOPE: "feat,fix", CCHK_HOUSE_SCOPES: "cart,ui" };
  const fails = (input) => cli(new Repo().dir, ["-m", "-"], { input, env }).status;
  expect(["fix: keep it", "docs: say it", "fix(ui): keep it", "fix(net): keep it"].map(fails)).toEqual([1, 0, 0, 1]);
});

test.each([
  ["HR002", "git commit -m 'fix: keep it'"],
  ["HR002", "gh pr create --title 'fix: keep it' --body 'It was lost.'"],
  ["", "gh pr create --title 'fix: keep it' --body 'For SHOP-1.'"],
  ["", "gh pr edit --title 'fix: keep it'"],
])("the guard denies %j for %s", async (rules, line) => {
  const repo = new Repo({ house: TICKETS, pull_request: {} });
  repo.commit("chore: start");
  expect(await deniedRules(repo.dir, line)).toBe(rules);
});
