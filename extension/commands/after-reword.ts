// What may follow a reword: its push, or its undoing.
import * as vscode from "vscode";
import type { UnpushedReword } from "../../server/lsp/protocol";
import { ask, type Buttons, notify } from "../notify";
import { gistOf } from "../plain-text";
import { showRefusal } from "../refused-push";
import type { InRepository } from "./services";

const PULL_AND_MEND = "Now pull, and run Fix Outgoing Commits again. If the pull fails, Validate Repository says how.";

export const busy = <T>(work: Promise<T>): Thenable<T> =>
  vscode.window.withProgress({ location: vscode.ProgressLocation.SourceControl }, () => work);

/** With a `tip`, a button that is clicked much later pushes no other branch, and undoes no other reword. */
export function nextStep(context: InRepository, unpushed: UnpushedReword | undefined, tip?: string): Buttons {
  if (unpushed?.state === "ready") return { "Force Push": () => pushReword(context, tip) };
  const then = unpushed?.state === "overtaken" ? PULL_AND_MEND : undefined;
  if (unpushed?.canUndo) return { "Undo Reword": () => undoReword(context, tip, then) };
  // With no button, a notification shows only its first line.
  return unpushed
    ? { "Show Details": () => context.reports.show("Unpushed Reword", unpushed.message.replaceAll(". ", ".\n")) }
    : {};
}

export async function pushReword(context: InRepository, tip?: string): Promise<void> {
  const { server, repositories, reports, repository, root } = context;
  const outcome = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: "Pushing the reworded branch…" },
    () => server.ask("pushReword", { root, tip, env: repositories.loginVariables }),
  );
  await repository.status();
  if (outcome.kind === "pushed")
    return notify("pass", `Pushed. ${outcome.copy} now has the same messages as your branch.`);
  if (outcome.kind === "held")
    return notify("error", `Nothing was pushed. ${outcome.unpushed.message}`, nextStep(context, outcome.unpushed, tip));
  const again = { "Try Again": () => pushReword(context, tip) };
  if (outcome.kind === "refused") return showRefusal(context, repository, outcome.refusal, again);
  const { by, said, canUndo } = outcome;
  const details = { "Show Details": () => reports.show("Refused Push", said) };
  const opening = by
    ? "The pre-push hook refused the push."
    : "The push failed. Do not pull: the old messages would come back.";
  if (by !== "remote") return notify("error", `${opening} ${gistOf(said)}`, { ...again, ...details });
  // The remote's own words may say to pull.
  const denied = "The remote refused the force push; the details have its reason. Do not pull.";
  notify(
    "error",
    `${denied} If force is forbidden there, push to a new branch${canUndo ? ", or undo the reword" : ""}.`,
    {
      ...(canUndo && { "Undo Reword": () => undoReword(context, tip) }),
      ...details,
    },
  );
}

export async function undoReword(context: InRepository, tip?: string, then?: string): Promise<void> {
  const { server, statuses, repository, root } = context;
  const standing = statuses.all.get(root);
  const isOvertaken = standing && "commits" in standing && standing.unpushed?.state === "overtaken";
  const { isPublished, bar } = await busy(server.ask("undoReword", { root, tip, dryRun: true, published: true }));
  if (isPublished && bar) return notify("error", `The reword is already pushed, and was not undone. ${bar}`);
  const detail = ["The remote has the new messages, so the branch will need another force push."];
  if (isPublished && !(await ask("Undo a reword that is already pushed?", detail, "Undo Pushed Reword"))) return;
  const undone = await busy(server.ask("undoReword", { root, tip, published: isPublished }));
  await repository.status();
  const { unpushed } = undone;
  const rest =
    unpushed?.state === "ready" ? `${unpushed.copy} has the others until you push; do not pull.` : unpushed?.message;
  notify(
    unpushed ? "skip" : "pass",
    `The commits have their old messages again. ${rest ?? then ?? (isOvertaken ? PULL_AND_MEND : "")}`.trim(),
    nextStep(context, unpushed, undone.tip),
  );
}
