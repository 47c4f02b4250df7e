import * as vscode from "vscode";
import { rootOf } from "../git";
import { notify } from "../notify";
import { pickText } from "./pick-text";
import type { Services } from "./services";

const PASSED_MS = 4000;

export async function fixMessage({ server, repositories }: Services, from: unknown): Promise<void> {
  if (!from && vscode.window.activeTextEditor?.document.languageId === "git-commit")
    return vscode.commands.executeCommand("editor.action.fixAll");
  const repository = await repositories.pick(from, ({ inputBox }) => inputBox.value.trim() !== "");
  if (!repository) return;
  const { inputBox } = repository;
  const draft = inputBox.value;
  if (!draft.trim()) return notify("pass", "The commit box is empty. Write a message first.");

  const { mended, choices, unmended, skipped } = await server.ask("repairMessage", {
    root: rootOf(repository),
    text: draft,
  });
  const chosen = choices.length
    ? await pickText(choices, "Fix Commit Message", "Each of these passes. Which says what you mean?")
    : undefined;
  if (inputBox.value !== draft)
    return notify("skip", "The message changed meanwhile, so it was left as it is. Run the command again.");
  const text = chosen ?? mended;
  const isChanged = text !== draft.trim().replaceAll("\r\n", "\n");
  if (isChanged) inputBox.value = text;

  if (!chosen && unmended.length)
    notify("fail", `${isChanged ? "Partly fixed. Still to mend" : "This needs your hand"}: ${unmended.join(" ")}`);
  else if (skipped) notify("skip", `The message was not fully checked. ${skipped}`);
  else if (isChanged) vscode.window.setStatusBarMessage("$(pass) The commit message now passes.", PASSED_MS);
  else notify("pass", "The commit message passes; there is nothing to fix.");
}
