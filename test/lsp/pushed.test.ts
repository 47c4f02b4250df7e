// The editor's requests about a branch that a remote has.
import { beforeAll, expect, test } from "vitest";
import { cli, startLsp } from "../support/clients";
import { Repo } from "../support/repo";

let lsp: Awaited<ReturnType<typeof startLsp>>;
beforeAll(async () => {
  lsp = await startLsp();
});

function pushed(branch = "fix/it", config?) {
  const repo = new Repo(config);
  repo.commit("Chore: start");
  const remote = repo.publish();
  repo.git("switch", "-c", branch);
  const sha = repo.commit("Fix: it");
  repo.git("push", "-u", "origin", branch);
  return {
    repo,
    sha,
    remote,
    ask: (name, more = {}) => lsp.ask(name, { root: repo.dir, ...more }),
    reword: () => cli(repo.dir, ["reword", "--range", "HEAD~..HEAD", "--published"]),
    remoteTip: () => repo.git("-C", remote, "rev-parse", branch),
  };
}

test("a feature branch's pushed commit is listed, and changes only with consent", async () => {
  const { ask, sha } = pushed();
  expect((await ask("status")).commits).toMatchObject([{ sha, isPushed: true, isMendable: true }]);
  await expect(ask("reword", { tip: sha, messages: { [sha]: "fix: it" } })).rejects.toThrow(/needs a force push\.$/);
});

test("a long-lived branch's pushed commit is not offered", async () => {
  const { ask } = pushed("develop");
  expect([(await ask("status")).commits, (await ask("repairCommits")).commits]).toEqual([[], []]);
});

test.each([
  ["develop", undefined, "Others build on"],
  ["fix/it", { push: { allow_force_push: false } }, "forbids force pushes"],
])("%s under %j gets no forced push", async (branch, config, why) => {
  const { ask, reword, remoteTip, sha } = pushed(branch, config);
  reword();
  expect([(await ask("pushReword")).unpushed.message, remoteTip()]).toEqual([expect.stringContaining(why), sha]);
});

test("the status tells of a reword on the command line, and asks no remote", async () => {
  const { repo, ask, reword } = pushed();
  reword();
  repo.git("config", "remote.origin.uploadpack", `touch '${repo.path("asked")}'; git upload-pack`);
  expect([(await ask("status")).unpushed.state, repo.git("status", "--short")]).toEqual(["ready", ""]);
  await ask("checkRepository");
  expect(repo.git("status", "--short")).toBe("?? asked");
});

test("the lease keeps a commit that lands during the push", async () => {
  const { repo, ask, reword, remote, remoteTip, sha } = pushed();
  const theirs = repo.git("commit-tree", "-p", sha, "-m", "fix: more", "HEAD^{tree}");
  repo.git("push", "origin", `${theirs}:refs/heads/other`);
  reword();
  repo.git("config", "remote.origin.receivepack", `git -C '${remote}' branch -f fix/it other; git receive-pack`);
  expect([(await ask("pushReword")).unpushed.state, remoteTip()]).toEqual(["overtaken", theirs]);
});

/** With a good commit below the bad one, and a file in each. */
function pushedWithFiles() {
  const made = pushed();
  const { repo } = made;
  repo.git("reset", "--hard", "main");
  for (const [name, message] of [
    ["a", "feat: add a"],
    ["b", "Fix: it"],
  ]) {
    repo.git("add", repo.write(name, name));
    repo.commit(message);
  }
  repo.git("push", "--force");
  return made;
}

function teammateOf({ repo, remote }) {
  const mate = new Repo();
  mate.git("config", "user.email", "sam@example.com");
  mate.git("remote", "add", "origin", remote);
  mate.git("fetch");
  mate.git("switch", repo.git("branch", "--show-current"));
  return mate;
}

function teammatePushes(made) {
  const mate = teammateOf(made);
  mate.commit("fix: theirs");
  mate.git("push");
}

const AFTERWARDS = {
  "an amend": (repo) => repo.git("add", repo.write("b", "more")) + repo.git("commit", "--amend", "--no-edit"),
  "a new message": (repo) => repo.git("commit", "--amend", "-m", "fix: say it better"),
  "a rebase": (repo) => {
    repo.git("switch", "main");
    repo.git("add", repo.write("c", "c"));
    repo.commit("fix: move on");
    repo.git("rebase", "main", "fix/it");
  },
};

test.each(Object.keys(AFTERWARDS))("after a reword and %s, the push is still offered", async (change) => {
  const { repo, ask, reword, remoteTip } = pushedWithFiles();
  reword();
  const tip = repo.git("rev-parse", "HEAD");
  AFTERWARDS[change](repo);
  expect((await ask("status")).unpushed).toMatchObject({ state: "ready", canUndo: false });
  expect([(await ask("pushReword", { tip })).kind, remoteTip()]).toEqual(["pushed", repo.git("rev-parse", "HEAD")]);
});

test("a button from one branch's reword pushes no other branch", async () => {
  const { repo, ask, reword } = pushed();
  reword();
  const tip = repo.git("rev-parse", "HEAD");
  repo.git("switch", "-c", "fix/other", "main");
  repo.commit("Fix: other");
  repo.git("push", "-u", "origin", "HEAD");
  reword();
  await expect(ask("pushReword", { tip })).rejects.toThrow("Another branch is checked out");
});

test("a commit that was dropped after the reword is not pushed away, and nobody is blamed", async () => {
  const { repo, ask, reword, remoteTip } = pushedWithFiles();
  const before = remoteTip();
  reword();
  repo.git("rebase", "--onto", "main", "HEAD~");
  const { unpushed } = await ask("pushReword");
  expect([unpushed.state, unpushed.message, remoteTip()]).toEqual([
    "barred",
    expect.stringContaining("has dropped since"),
    before,
  ]);
});

test("a teammate's amendment of a commit is not taken for the branch's own", async () => {
  const made = pushedWithFiles();
  const { repo, ask, remoteTip } = made;
  repo.git("add", repo.write("d", "d"));
  repo.commit("feat: add d");
  repo.git("push");
  const mate = teammateOf(made);
  cli(repo.dir, ["reword", "--range", "main..HEAD", "--published"]);
  mate.git("add", mate.write("d", "better"));
  mate.git("commit", "--amend", "--no-edit");
  mate.git("push", "--force");
  expect([(await ask("pushReword")).unpushed.state, remoteTip()]).toEqual(["overtaken", mate.git("rev-parse", "HEAD")]);
});

test("once the branch has grown, no undo is offered, and the steps bring the new commits back", async () => {
  const made = pushed();
  const { repo, ask, reword } = made;
  reword();
  repo.commit("fix: more of mine");
  teammatePushes(made);
  expect((await ask("pushReword")).unpushed).toMatchObject({
    state: "overtaken",
    canUndo: false,
    message: expect.stringContaining("cherry-pick the ones that you kept"),
  });
});

test("a refused lease tells of a teammate, though only the push can see the remote", async () => {
  const made = pushed();
  const { repo, ask, reword } = made;
  reword();
  teammatePushes(made);
  repo.git("config", "remote.origin.uploadpack", "false");
  expect((await ask("checkRepository")).summary).toContain("could not be reached");
  expect((await ask("pushReword")).unpushed).toMatchObject({ state: "overtaken", canUndo: true });
});

test("a push that fails says who refused it", async () => {
  const { repo, ask, reword, remote } = pushed();
  reword();
  repo.git("-C", remote, "config", "receive.denyNonFastForwards", "true");
  expect(await ask("pushReword")).toMatchObject({ kind: "failed", by: "remote", canUndo: true });
  repo.hook("pre-push", "echo the tests fail; exit 1");
  expect(await ask("pushReword")).toMatchObject({ by: "hook", said: expect.stringContaining("the tests fail") });
  repo.git("config", "remote.origin.receivepack", "false");
  expect(Object.keys(await ask("pushReword"))).toEqual(["kind", "said", "canUndo"]);
});

test("commits that a pull brought back can be mended, and are named", async () => {
  const { repo, ask, reword, sha } = pushed();
  reword();
  repo.git("pull", "--no-rebase", "--no-edit");
  const { tip } = await ask("repairCommits");
  const { reworded, notices } = await ask("reword", { tip, messages: { [sha]: "fix: it again" }, published: true });
  expect([reworded[0].sha, notices[0].message]).toEqual([sha, expect.stringContaining("has brought back 1 commit")]);
});

test.each([true, false])("a teammate's reword is to be taken, not merged (fetched: %s)", async (isFetched) => {
  const made = pushedWithFiles();
  const { repo, ask } = made;
  const mate = teammateOf(made);
  cli(mate.dir, ["reword", "--range", "origin/main..HEAD", "--published"]);
  mate.git("push", "--force");
  if (isFetched) repo.git("fetch");
  expect((await ask("checkRepository")).summary).toContain("Someone has reworded your commits");
  await expect(ask("repairCommits")).rejects.toThrow("Someone has reworded your commits");
  repo.git("pull", "--rebase");
  expect(repo.git("rev-parse", "HEAD")).toBe(mate.git("rev-parse", "HEAD"));
});

test("a branch that is behind is told so before any question", async () => {
  const made = pushed();
  teammatePushes(made);
  await expect(made.ask("repairCommits")).rejects.toThrow("has commits that this branch lacks");
});

test("a branch that was never pushed needs no force", async () => {
  const { repo, ask, sha } = pushed();
  repo.git("switch", "-c", "fix/other");
  const { notices } = await ask("reword", { tip: sha, messages: { [sha]: "fix: it" }, dryRun: true, published: true });
  expect(notices.at(-1).message).toMatch(/^A remote keeps the old commits/);
});

test("an upstream that is ahead or gone is named", async () => {
  const { repo, ask, remote } = pushed();
  repo.git("reset", "HEAD~");
  expect((await ask("checkRepository")).summary).toContain("that the remote's `fix/it` has");
  repo.git("-C", remote, "branch", "-D", "fix/it");
  expect((await ask("checkRepository")).summary).toContain("lacks the upstream `fix/it`: it was deleted");
});

test("the repairs of a message tell of a section that has no effect", async () => {
  const root = new Repo("[comit]\nrequire_body = true").dir;
  expect((await lsp.ask("repairMessage", { root, text: "fix: it" })).notices).toEqual([
    expect.stringContaining("Did you mean `commit`?"),
  ]);
});
