// Runs in the editor, on a folder that does not activate the extension by itself.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { name, publisher } from "../../package.json";

/** The editor's own start should not be counted. */
const SETTLE_MS = 5000;

export async function run(): Promise<void> {
  await vscode.extensions.getExtension("vscode.git")?.activate();
  await sleep(SETTLE_MS);
  const extension = vscode.extensions.getExtension(`${publisher}.${name}`);
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  if (!extension || extension.isActive || !folder)
    throw new Error("The extension must be installed, and not yet active.");
  const started = performance.now();
  await extension.activate();
  const activated = performance.now();
  const underlined = new Promise((resolve) => vscode.languages.onDidChangeDiagnostics(resolve));
  await vscode.workspace.openTextDocument(path.join(folder, "COMMIT_EDITMSG"));
  await underlined;
  console.log(
    `Activation: ${Math.round(activated - started)} ms; first underline after ${Math.round(performance.now() - started)} ms.`,
  );
}
