// After any refused push VS Code says to pull first. When our hook or the one behind it refused it, this gives the reason.
import * as vscode from "vscode";
import type { Refusal } from "../server/lsp/protocol";
import type { Services } from "./commands/services";
import { type Repository, rootOf } from "./git";
import { type Buttons, notify } from "./notify";
import { gistOf } from "./plain-text";

type ByPolicy = Exclude<Refusal, { said: string }>;

function remedyButton({ server }: Services, repository: Repository, { remedy, branch = "" }: ByPolicy): Buttons {
  const run = (command: string) => () => vscode.commands.executeCommand(command, repository.rootUri);
  const retarget = async (): Promise<void> => {
    await server.ask("pushUnderOwnName", { root: rootOf(repository), name: branch });
    await repository.status();
    notify("pass", `The next push goes to \`${branch}\`.`);
  };
  if (remedy === "reword") return { "Fix Outgoing Commits": run("commitCheck.fixCommits") };
  if (remedy === "rename") return { "Rename Branch…": run("commitCheck.validateBranch") };
  return remedy ? { "Use the Branch's Own Name": retarget } : {};
}

export function showRefusal(services: Services, repository: Repository, refusal: Refusal, more: Buttons = {}): void {
  const details = "said" in refusal ? refusal.said : refusal.details;
  const showDetails = { "Show Details": () => services.reports.show("Refused Push", details) };
  if ("said" in refusal) {
    const reason = gistOf(refusal.said) || "It gave no reason.";
    notify("error", `Your own pre-push hook refused the push. ${reason}`, { ...more, ...showDetails });
  } else {
    const opening = `The commit policy refused the push${refusal.remedy ? ", so pulling will not help" : ""}.`;
    notify("error", `${opening} ${refusal.reason}`, { ...remedyButton(services, repository, refusal), ...showDetails });
  }
}

/** The git extension reads a repository's state again after each of its operations, a failed one too. */
export function watchRefusedPushes(services: Services): vscode.Disposable {
  return services.repositories.onDidChangeState(async (repository) => {
    const refusal = await services.server.ask("takeRefusedPush", { root: rootOf(repository) }).catch(() => null);
    if (refusal) showRefusal(services, repository, refusal);
  });
}
