import assert from "node:assert/strict";
import fs from "node:fs";
import * as vscode from "vscode";
import { activeText, applyFirstFix, eventually, eventuallyEqual, run, sawMessage, settings, user } from "./editor";
import { notes, shop } from "./repositories";

describe("the commit box", () => {
  it("underlines, and one action mends", async () => {
    await shop.type("Fix: add x");
    await eventuallyEqual(shop.marks, ["CC001 Fix"]);
    await applyFirstFix(shop.box(), 'Change to "fix:"');
    await eventuallyEqual(() => [shop.api.inputBox.value, shop.marks()], ["fix: add x", []]);
  });

  it("follows each repository's own policy, and a setting turns it off", async () => {
    await shop.type("feat: added x");
    await notes.type("Feat: added x");
    await eventuallyEqual(() => [shop.marks(), notes.marks()], [["CC003 added"], ["CC001 Feat"]]);
    await settings().update("commitCheck.enable", "withConfig");
    await eventuallyEqual(() => [shop.marks(), notes.marks()], [["CC003 added"], []]);
  });

  it("shows a broken config once, and leads to its line", async () => {
    await notes.type("fix: add x");
    user.answers = ["Open Config"];
    notes.configure("\ncommit = 1");
    await eventuallyEqual(() => vscode.window.activeTextEditor?.selection.start.line, 1);
    await notes.type("fix: add xy");
    await eventually(() => assert.match(notes.marks()[0], /^Not checked.*line 2/));
    assert.equal(user.shown.length, 1);
    fs.rmSync(notes.path("cchk.toml"));
    await eventuallyEqual(notes.marks, []);
  });

  it("a notice links to a page that opens", async () => {
    notes.configure("commit.require_bdy = true");
    await notes.type("fix: add x");
    await eventuallyEqual(notes.marks, ["notice f"]);
    await vscode.commands.executeCommand(
      "vscode.open",
      vscode.languages.getDiagnostics(notes.box().uri)[0].code.target,
    );
    await eventually(() => assert.match(activeText(), /^## Errors and notices$/m));
  });

  it("warns of git.addAICoAuthor, and turns it off", async () => {
    notes.configure({ commit: { ai_attribution: "forbid" } });
    await settings().update("git.addAICoAuthor", "all", vscode.ConfigurationTarget.Workspace);
    await notes.type("fix: add x");
    await eventuallyEqual(notes.marks, ["ai-co-author-setting f"]);
    await applyFirstFix(notes.box(), "Turn git.addAICoAuthor off for this workspace");
    await eventuallyEqual(() => [notes.marks(), settings().inspect("git.addAICoAuthor").workspaceValue], [[], "off"]);
  });

  it("Fix Commit Message mends, offers choices, and says what is left", async () => {
    await shop.type("WIP: Feat: added x");
    await run("fixMessage");
    assert.equal(shop.api.inputBox.value, "feat: add x");
    await shop.type("describe the readme");
    user.answers = ["docs"];
    await run("fixMessage", { rootUri: shop.uri });
    assert.equal(shop.api.inputBox.value, "docs: describe the readme");
    await shop.type("fix:");
    await run("fixMessage");
    await sawMessage(/no description/);
  });

  it("Fix Commit Message changes nothing until the user has decided, and has every type", async () => {
    await shop.type("WIP: explain paging");
    await run("fixMessage");
    assert.deepEqual([shop.api.inputBox.value, user.shown.length], ["WIP: explain paging", 1]);
    user.answers = ["Another type", "perf"];
    await run("fixMessage");
    assert.equal(shop.api.inputBox.value, "perf: explain paging");
  });

  it("Fix Commit Message says when it removed a line, and can put it back", async () => {
    notes.configure({ commit: { ai_attribution: "forbid" } });
    await notes.type("fix: add x\n\nMade-with: Cursor");
    await run("fixMessage");
    assert.deepEqual(
      [notes.api.inputBox.value, user.shown],
      ["fix: add x", ["Removed “Made-with: Cursor”. The commit message now passes."]],
    );
    await notes.type("fix: add y\n\nMade-with: Cursor");
    user.answers = ["Undo"];
    await run("fixMessage");
    await eventuallyEqual(() => [user.answers, notes.api.inputBox.value], [[], "fix: add y\n\nMade-with: Cursor"]);
  });

  it("with nothing staged, the changed files rank the types", async () => {
    notes.write("README.md", "Install it.\n");
    await notes.api.status();
    await notes.type("Add install steps");
    await run("fixMessage");
    assert.match(user.shown[0], /^docs: add install steps/);
  });

  it("one action makes a draft fit the house rules, and the hook lets it through", async () => {
    const help = "Read COMMITS.md.";
    const house = {
      scopes: ["cart"],
      ticket: "SHOP-\\d+",
      require_ticket: true,
      lower_case: true,
      allow_full_stop: false,
    };
    notes.configure({ house: { ...house, help } });
    notes.git("switch", "--create", "Total");
    await notes.type("fix(cart): keep the total");
    await run("fixMessage", { rootUri: notes.uri });
    await run("validateBranch", notes.uri);
    assert.deepEqual(
      user.shown.map((shown) => shown.split(help).slice(1)),
      [[""], [""]],
    );

    notes.git("branch", "--move", "fix/SHOP-12-total");
    await run("installHooks", notes.uri);
    await notes.type("Fix(Cart): Keep the total.");
    await assert.rejects(notes.api.commit(notes.api.inputBox.value, { empty: true }));
    await run("fixMessage", { rootUri: notes.uri });
    await eventuallyEqual(notes.marks, []);
    await notes.api.commit(notes.api.inputBox.value, { empty: true });
    assert.equal(notes.git("log", "-1", "--format=%B"), "fix(cart): keep the total\n\nRefs: SHOP-12");
  });

  it("asks for no sign-off that git.alwaysSignOff will add", async () => {
    notes.configure({ commit: { require_signed_off_by: true } });
    await notes.type("fix: add x");
    await eventuallyEqual(notes.marks, ["CC012 fix: add x"]);
    await settings().update("git.alwaysSignOff", true);
    await eventuallyEqual(notes.marks, []);
  });
});
