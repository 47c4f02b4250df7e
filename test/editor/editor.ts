// The editor as the tests see it. They share the extension's `vscode` object, and so can answer its prompts.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";

/** Retries until `check` throws no more. */
export async function eventually(check) {
  for (const end = Date.now() + 20_000; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const eventuallyEqual = (actual, expected) => eventually(async () => assert.deepEqual(await actual(), expected));

export const run = (command, ...args) => vscode.commands.executeCommand(`commitCheck.${command}`, ...args);

/** What the user is shown, and what they will answer: the start of a button's or an item's label, or a text to type. */
export const user = { shown: [], answers: [], validations: [] };

export const sawMessage = (pattern) => eventually(() => assert.match(user.shown.join("\n"), pattern));

function answer(options, labelOf) {
  const chosen = options.find((option) => labelOf(option).startsWith(user.answers[0]));
  if (chosen) user.answers.shift();
  return chosen;
}

const window = require("vscode").window;
for (const name of ["showInformationMessage", "showWarningMessage", "showErrorMessage"]) {
  window[name] = async (message, ...buttons) =>
    user.shown.push([message, buttons[0]?.detail].filter(Boolean).join(" ")) &&
    answer(
      buttons.filter((button) => typeof button === "string"),
      String,
    );
}
/** The titles of the progress notifications on show. */
export const underWay = new Set<string>();
const { withProgress } = window;
window.withProgress = (options, task) => {
  underWay.add(options.title);
  return Promise.resolve(withProgress(options, task)).finally(() => underWay.delete(options.title));
};
window.showQuickPick = async (items, options?) => {
  user.shown.push(items.map(({ label }) => label).join(" / "));
  const chosen = answer(items, ({ label }) => label);
  return chosen && options?.canPickMany ? [chosen] : chosen;
};
/** An answer `{ type }` goes into the list's own box. */
window.createQuickPick = () => ({
  value: "",
  onDidAccept(listener) {
    this.accept = listener;
  },
  onDidHide(listener) {
    this.hide = listener;
  },
  async show() {
    if (user.answers[0]?.type) this.value = user.answers.shift().type;
    this.selectedItems = [await window.showQuickPick(this.items)];
    (this.selectedItems[0] ? this.accept : this.hide)();
  },
  dispose() {},
});
window.showInputBox = async ({ validateInput, value, prompt }) => {
  user.shown.push(`[${value ?? ""}] ${prompt}`);
  while (user.answers.length) {
    const typed = user.answers.shift();
    const remark = await validateInput(typed);
    user.validations.push(remark?.message ?? remark);
    // As in the editor, Enter does nothing while an error shows.
    if (!remark || remark.severity < vscode.InputBoxValidationSeverity.Error) return typed;
  }
};

export const activeText = () => vscode.window.activeTextEditor.document.getText();

export const settings = () => vscode.workspace.getConfiguration();

/** The editor drops the actions, or refuses the edit, if the document gets a new version meanwhile. */
export const applyFirstFix = (document, title) =>
  eventually(async () => {
    const range = new vscode.Range(0, 0, 0, 1);
    const [fix] = await vscode.commands.executeCommand(
      "vscode.executeCodeActionProvider",
      document.uri,
      range,
      "quickfix",
    );
    assert.equal(fix?.title, title);
    if (fix.edit) assert.ok(await vscode.workspace.applyEdit(fix.edit), "the edit was refused");
    else await vscode.commands.executeCommand(fix.command.command, ...fix.command.arguments);
  });
