// Shows every change before it is made.
import * as vscode from "vscode";
import type { Reworded, RewordOutcome } from "../../server/lsp/protocol";
import { ask } from "../notify";
import { count, idOf, plain, prose, subjectOf } from "../plain-text";
import type { Reports } from "../reports";
import { pick } from "./pick-text";

const bodyOf = (message: string): string => message.slice(subjectOf(message).length);
const changesBody = ({ before, message }: Reworded): boolean => bodyOf(before) !== bodyOf(message);

function rowOf(change: Reworded, isPushed: boolean): vscode.QuickPickItem & { sha: string } {
  const { sha, before, message } = change;
  const remarks = [
    ...(subjectOf(before) === subjectOf(message) ? [] : [`was: ${subjectOf(before)}`]),
    ...(changesBody(change) ? ["the body changes, as the tab shows"] : []),
  ];
  return {
    sha,
    label: plain(subjectOf(message)),
    description: idOf(sha, isPushed),
    detail: plain(remarks.join(" · ")),
  };
}

/** A row holds one line, so whole messages go side by side in a tab. Gives a function that closes it. */
async function showWhole(reports: Reports, changes: readonly Reworded[]): Promise<() => unknown> {
  const side = (name: string, textOf: (change: Reworded) => string): vscode.Uri =>
    reports.uriOf(name, changes.map((change) => `commit ${change.sha.slice(0, 7)}\n\n${textOf(change)}\n`).join("\n"));
  const before = side("Messages now", (change) => change.before);
  const after = side("Messages after", (change) => change.message);
  const title = "Commit Messages (now ↔ after)";
  await vscode.commands.executeCommand("vscode.diff", before, after, title, { preview: false });
  const { tabGroups } = vscode.window;
  const isOurs = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputTextDiff && input.modified.toString() === after.toString();
  return () => tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs.filter(isOurs)));
}

/** True to go ahead, a commit's id to think again about its message, undefined on Escape. */
export async function confirmReword(
  reports: Reports,
  { reworded, notices, published }: RewordOutcome,
  title: string,
): Promise<true | string | undefined> {
  const changes = reworded.toReversed();
  const close = changes.some(changesBody) ? await showWhole(reports, changes) : undefined;
  const rows: (vscode.QuickPickItem & { sha?: string })[] = [
    {
      label: `Reword ${count(changes.length, "commit")}`,
      description: "Only messages change, and you can undo it",
      detail: prose(notices.map(({ message }) => message).join(" ")) || undefined,
    },
    { label: "pick one to change it", kind: vscode.QuickPickItemKind.Separator },
    ...changes.map((change) => rowOf(change, published.includes(change.sha))),
  ];
  const picked = await pick(rows, title, "Nothing has changed yet. Press Enter to reword, or Escape to cancel.");
  await close?.();
  return picked && (picked.sha ?? true);
}

/** Which of the commits may change; undefined on Cancel. */
export async function confirmPublished(
  { reworded, published, notices, bar }: RewordOutcome,
  hasUnpushed: boolean,
): Promise<"all" | "unpushed" | undefined> {
  const [all, unpushed] = ["Reword Pushed Commits", "Only the Unpushed"];
  const hasFollowers = published.some((old) => !reworded.some(({ sha }) => sha === old));
  const answer = await ask(
    `Replace ${count(published.length, "commit")} that ${published.length > 1 ? "are" : "is"} already pushed?`,
    [
      ...(hasFollowers ? ["Each commit after a reworded one gets a new id too."] : []),
      ...notices.map(({ message }) => message),
      bar ?? "Nothing is pushed until you say so.",
    ],
    all,
    ...(hasUnpushed ? [unpushed] : []),
  );
  return answer === all ? "all" : answer ? "unpushed" : undefined;
}
