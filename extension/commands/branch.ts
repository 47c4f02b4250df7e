import * as vscode from "vscode";
import type { Verdict } from "../../server/lsp/protocol";
import { type Buttons, notify, troubleOf } from "../notify";
import { plain } from "../plain-text";
import { pickText } from "./pick-text";
import type { InRepository } from "./services";

const remarksOf = ({ checks, advice, notices }: Verdict): string[] => [
  ...new Set(checks.map(({ reason }) => reason).filter(Boolean)),
  ...[...advice, ...notices].map(({ message }) => message),
];

const fixOf = ({ checks }: Verdict): string | undefined => checks.find(({ fix }) => fix)?.fix;

export async function validateBranch({ server, repository, root }: InRepository): Promise<void> {
  const verdict = await server.ask("checkBranch", { root });
  const name = verdict.checks.find(({ value }) => value)?.value ?? "";
  const faults = verdict.checks.filter(({ error }) => error);
  const remarks = remarksOf(verdict);
  if (!faults.length) {
    const outcome = verdict.status === "pass" ? `The branch \`${name}\` passes.` : "The branch was not fully checked.";
    return notify(
      verdict.status,
      [outcome, ...(verdict.checks.length ? [] : ["No branch rule is on."]), ...remarks].join(" "),
    );
  }

  const rename = async (to: string | undefined): Promise<void> => {
    if (!to) return;
    await server.ask("renameBranch", { root, from: name, to });
    await repository.status();
    notify("pass", `The branch is now \`${to}\`.`);
  };
  const fix = fixOf(verdict);
  const { choices } = verdict;
  const pick = async (): Promise<void> => rename(await pickText(choices, `Rename ${name}`, "Each of these passes."));
  const buttons: Buttons = fix ? { Rename: () => rename(fix) } : choices.length ? { "Rename…": pick } : {};
  const sentences = faults.map(
    (check) => `${check.error} ${check.fix ? `Rename \`${name}\` to \`${check.fix}\`?` : check.suggest}`,
  );
  notify("fail", [...sentences, ...remarks].join(" "), buttons);
}

export async function createBranch({ server, repository, root }: InRepository): Promise<void> {
  const verdictOn = (name: string): Promise<Verdict> => server.ask("checkBranch", { root, name });
  const validateInput = async (typed: string): Promise<vscode.InputBoxValidationMessage | undefined> => {
    const { Error: Refusal, Warning } = vscode.InputBoxValidationSeverity;
    if (!typed.trim()) return undefined;
    try {
      const verdict = await verdictOn(nameOf(typed));
      const fault = verdict.checks.find(({ error }) => error);
      if (!fault) return undefined;
      const hasBetterName = fault.status === "fail" && Boolean(fixOf(verdict) || verdict.choices.length);
      const next = hasBetterName
        ? `Press Enter to ${fault.fix ? `use \`${fault.fix}\`` : "choose a type"}.`
        : fault.suggest;
      return {
        message: plain(`${fault.error} ${next}`),
        severity: hasBetterName || fault.status === "warn" ? Warning : Refusal,
      };
    } catch (error) {
      return { message: plain(troubleOf(error).message), severity: Refusal };
    }
  };
  const typed = await vscode.window.showInputBox({
    title: "Create Branch",
    prompt: "The new branch starts at HEAD.",
    placeHolder: "type/description",
    validateInput,
  });
  if (!typed?.trim()) return;
  const verdict = await verdictOn(nameOf(typed));
  const name =
    verdict.status === "fail"
      ? verdict.fixed || (await pickText(verdict.choices, "Create Branch", "Each of these passes."))
      : nameOf(typed);
  if (!name) return;
  await server.ask("createBranch", { root, name });
  await repository.status();
}

/** Git allows no blanks in a name; VS Code's own command turns them into hyphens too. */
const nameOf = (typed: string): string => typed.trim().replace(/\s+/g, "-");
