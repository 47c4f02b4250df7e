import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { eventually, eventuallyEqual, run, sawMessage, user } from "./editor";
import { extension, parts } from "./extension";
import { shop } from "./repositories";

describe("a pushed branch", () => {
  const rows = () => parts.view.getChildren().find(({ tooltip }) => tooltip === shop.dir).children;
  const onRemote = (format = "%s") =>
    shop.git("-C", "../remote.git", "log", `--format=${format}`, "main..feature/paging").split("\n");
  const head = () => shop.git("rev-parse", "HEAD");
  const MENDED = ["fix(search): keep the page on reload", "fix: handle an empty last page", "feat(search): add paging"];
  const MEND = ["fix: handle", "Reword 2", "Reword Pushed"];

  /** It leaves the tracking ref where it is. */
  function teammatePushes() {
    const inRemote = (...args) =>
      shop.git("-C", "../remote.git", "-c", "user.name=Sam Roe", "-c", "user.email=sam@example.com", ...args);
    const sha = inRemote("commit-tree", "-p", "feature/paging", "-m", "fix: count the pages", "feature/paging^{tree}");
    inRemote("update-ref", "refs/heads/feature/paging", sha);
    return sha;
  }

  async function clickInView(label) {
    const { command } = await eventually(
      () => rows()[0].children.find((row) => row.label.startsWith(label)) ?? assert.fail(`no row “${label}”`),
    );
    await run(command.command.replace("commitCheck.", ""), ...command.arguments);
  }

  async function mend(...answers) {
    user.answers = answers;
    await run("fixCommits", shop.uri);
  }

  beforeEach(async () => {
    shop.git("branch", "--move", "feature/paging");
    shop.git("push", "--set-upstream", "origin", "HEAD");
    await shop.api.status();
    await eventuallyEqual(() => rows().map(({ description }) => description.slice(7)), Array(3).fill(" · pushed"));
  });

  it("is mended through to the remote, and undone there", async () => {
    const before = head();
    await run("installHooks", shop.uri);
    user.answers = ["Fix Outgoing Commits", ...MEND, "Force Push"];
    await run("validateRepository", shop.uri);
    await sawMessage(/2 of those are already pushed.*Replace 2 commits that are already pushed.*Pushed\./s);
    assert.deepEqual([onRemote(), shop.git("status", "--short")], [MENDED, "A  paging.md"]);
    user.answers = ["Undo Pushed", "Force Push"];
    await run("undoReword", shop.uri);
    await sawMessage(/The commit policy refused the push.*CC001/);
    await run("uninstallHooks", shop.uri);
    await run("pushReword", shop.uri);
    await eventuallyEqual(() => onRemote("%H")[0], before);
  });

  it("warns against a pull until the push, which runs the user's hook", async () => {
    await mend(...MEND);
    await eventuallyEqual(() => rows()[0].label, "Do not pull: reword not pushed");
    await run("validateRepository", shop.uri);
    assert.match(user.shown.at(-1), /^No check failed. “origin\/feature\/paging” still has the old messages/);
    shop.hook("pre-push", 'rm "$0"; echo the tests fail; exit 1');
    await clickInView("Force push");
    assert.match(user.shown.at(-1), /^The pre-push hook refused the push.*the tests fail/);
    await clickInView("Force push");
    await eventuallyEqual(() => [onRemote(), rows().length], [MENDED, 3]);
  });

  it("keeps a commit that a teammate pushed after the reword", async () => {
    const before = head();
    await mend(...MEND);
    const theirs = teammatePushes();
    user.answers = ["Undo Reword"];
    await clickInView("Force push");
    await sawMessage(/Nothing was pushed. Someone has pushed.*old messages again. Now pull/s);
    assert.deepEqual([onRemote("%H")[0], head()], [theirs, before]);
    shop.git("pull", "--ff-only");
    await mend(...MEND, "Force Push");
    await sawMessage(/Replace 3 commits.*keep their authors: Sam Roe.*Pushed\./s);
    assert.deepEqual([onRemote(), onRemote("%an")[0]], [["fix: count the pages", ...MENDED], "Sam Roe"]);
  });

  it("offers a typed message again after an undo", async () => {
    await mend("Type my own", "fix: cope with an empty page", "Reword 2", "Reword Pushed", "Undo");
    await sawMessage(/old messages again/);
    await mend("fix: cope with", "Reword 2", "Reword Pushed");
    assert.equal(shop.git("log", "-1", "--format=%s", "HEAD~"), "fix: cope with an empty page");
  });

  it("is not reworded behind a teammate's commit, nor without consent", async () => {
    const before = head();
    await mend("Leave it", "fix(search)", "Leave it");
    assert.match(user.shown.at(-1), /^Every commit was left as it is/);
    await mend("fix: handle", "Reword 2");
    teammatePushes();
    await mend();
    assert.match(user.shown.at(-1), /has commits that this branch lacks.*Pull first/);
    assert.equal(head(), before);
  });

  it("shows a reword that was made on the command line", async () => {
    const reword = ["reword", "--range", "origin/main..HEAD", "--published", "--first-choice"];
    execFileSync(process.execPath, [path.join(extension.extensionPath, "dist/cli.js"), ...reword], {
      cwd: shop.dir,
      env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
    });
    await eventuallyEqual(() => rows()[0].label, "Do not pull: reword not pushed");
  });

  it("can have only its unpushed commits mended", async () => {
    const before = head();
    shop.commit("Fix: count the pages");
    await mend("fix: handle", "Reword 3", "Only the Unpushed");
    assert.deepEqual(
      [user.shown.at(-1), shop.git("log", "-1", "--format=%s %P")],
      ["Reworded 1 commit. 2 commits still fail.", `fix: count the pages ${before}`],
    );
  });

  it("shows why the user's own hook refused VS Code's push", async () => {
    shop.hook("pre-push", "echo the tests fail; exit 1");
    await run("installHooks", shop.uri);
    shop.commit("fix: count the pages");
    await assert.rejects(shop.api.push());
    await sawMessage(/Your own pre-push hook refused the push. the tests fail/);
  });

  it("gets no name that is taken, here or on the remote", async () => {
    shop.git("switch", "--create", "Fix/paging");
    shop.git("-C", "../remote.git", "branch", "fix/paging", "main");
    user.answers = ["Rename"];
    await run("validateBranch", shop.uri);
    await sawMessage(/not renamed. The name is taken by “origin\/fix\/paging”/);
    shop.git("fetch");
    user.answers = ["Type Another", "Feature/paging", "fix/pages"];
    await run("validateBranch", shop.uri);
    await sawMessage(/The name “fix\/paging” is taken by another branch.*now “fix\/pages”/s);
    assert.match(user.validations[0], /The name “feature\/paging” is taken/);
  });
});
