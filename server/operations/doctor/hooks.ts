// Follows one hook from git to the check, and says where the way ends.

import path from "node:path";
import { gitCommands } from "../../core/git/commands";
import { quote } from "../../core/text/wording";
import { readIfPresent } from "../../host/files";
import { hooksFolderOf, isExecutable } from "../../host/git/user-hooks";
import { hasOtherWorkTrees } from "../../host/guard/repository";
import { canMove, hookOf } from "../../host/hooks/install";
import { managerOf } from "../../host/hooks/managers";
import type { HookName } from "../../host/hooks/names";
import { ownershipOf } from "../../host/hooks/script";
import { namesIn } from "../../host/looks";
import { installingHooks, lineStanding, scriptStanding } from "./hook-scripts";
import { broken, type Item, inTerminal, off, type Remedy, type Site, type Standing } from "./item";
import { type Caller, callerOf, isPreCommitStub, runsCheck } from "./managers";

const PRINTS_LINES = "`hooks install` prints the lines to add.";

const showingLines = (site: Site): Remedy => installingHooks(site, "Install Hooks and Show the Lines");

/** Its script, if the file is a hook of ours or has our line. */
function checkingScript(name: HookName, file: string): string | undefined {
  const script = readIfPresent(file) ?? "";
  return ownershipOf(name, script).owner === "ours" || runsCheck(name, script) ? script : undefined;
}

/** Only a setting that is this repository's alone, and that leads to no hook, can go without loss. */
async function unsetting({ repo }: Site): Promise<Remedy | undefined> {
  const folder = hooksFolderOf(repo);
  // The setting is shared, and a relative one leads to another folder in each work tree.
  const mayLeadElsewhere = hasOtherWorkTrees(repo) && !path.isAbsolute(repo.settings.get("core.hookspath") ?? "");
  if (mayLeadElsewhere || path.basename(folder) === "_" || namesIn(folder).length) return undefined;
  const valuesIn = (...scope: string[]): Promise<string | undefined> =>
    repo.ask(["config", ...scope, "--get-all", "core.hooksPath"]);
  const [local, all] = await Promise.all([valuesIn("--local"), valuesIn()]);
  return local !== undefined && local === all && !local.includes("\n")
    ? inTerminal(gitCommands.unsetHooksPath())
    : undefined;
}

/** `subject` waits in git's usual folder, and git looks elsewhere. */
async function bypassed(site: Site, subject: string, takesLines: boolean): Promise<Standing> {
  const message = `core.hooksPath is ${quote(site.repo.settings.get("core.hookspath") ?? "", 300)}, so git does not run ${subject}.`;
  const remedy = await unsetting(site);
  if (remedy) return broken(message, remedy);
  return takesLines
    ? broken(`${message} ${PRINTS_LINES}`, showingLines(site))
    : broken(`${message} Unset it, unless you need the hooks there.`);
}

function callerStanding(site: Site, { manager, file, script, isReached, activation, skippedBy }: Caller): Standing {
  const subject = `${manager}, through ${site.shown(file)},`;
  if (skippedBy) return broken(`${subject} would run the check, but \`${skippedBy}\` turns it off. Take that out.`);
  const standing = lineStanding(site, subject, script);
  // Installing a package often activates its manager too.
  if (isReached || standing.state === "broken") return standing;
  return broken(
    `${site.shown(file)} has the check, but git does not start ${manager} for this hook.`,
    inTerminal(activation),
  );
}

function absent(site: Site, name: HookName): Standing {
  const { file, owner, kept } = hookOf(site.repo, name);
  const manager = managerOf(site.repo);
  // Lefthook leaves the hook that it replaces as NAME.old.
  const wasReplaced = kept.length > 0 || checkingScript(name, `${file}.old`) !== undefined;
  const told = (message: string, remedy: Remedy): Standing =>
    wasReplaced ? broken(`Our hook was replaced or deleted. ${message}`, remedy) : off(message, remedy);
  if (manager) return told(`Nothing calls the check, and ${manager.why}. ${PRINTS_LINES}`, showingLines(site));
  if (owner === "nobody") return told("There is no hook.", installingHooks(site));
  if (owner === "changed")
    return broken(
      `Our hook, ${site.shown(file)}, was edited, and calls the check no more. Delete it, and install again.`,
    );
  const theirs = `${site.shown(file)} is another's, and does not call the check.`;
  return kept.length || !canMove(file)
    ? told(`${theirs} ${PRINTS_LINES}`, showingLines(site))
    : told(`${theirs} It goes on running beside ours.`, installingHooks(site));
}

async function standingOf(site: Site, name: HookName): Promise<Standing> {
  const active = path.join(hooksFolderOf(site.repo), name);
  const usual = hookOf(site.repo, name).file;
  const script = checkingScript(name, active);
  if (script) return scriptStanding(site, name, active, script);
  // Pre-commit goes on running the hook that it replaces.
  const legacy = `${active}.legacy`;
  const legacyScript =
    isExecutable(active) && isPreCommitStub(readIfPresent(active) ?? "") && checkingScript(name, legacy);
  if (legacyScript) return scriptStanding(site, name, legacy, legacyScript);
  const caller = callerOf(site, name);
  const isElsewhere = active !== usual;
  // Only husky sets core.hooksPath. The others refuse to install while it is set.
  if (caller && isElsewhere && !caller.isReached && caller.manager !== "husky")
    return bypassed(site, caller.manager, false);
  if (caller) return callerStanding(site, caller);
  return isElsewhere && checkingScript(name, usual) ? bypassed(site, site.shown(usual), true) : absent(site, name);
}

export const examineHook = async (site: Site, name: HookName): Promise<Item> => ({
  id: `hook:${name}`,
  title: `The ${name} hook`,
  ...(await standingOf(site, name)),
});
