// Each agent's guard entry, in the user's settings or the repository's.
import path from "node:path";
import { parse as parseJson } from "jsonc-parser";
import { asCheckError, CheckError } from "../../core/base/errors";
import type { Policy } from "../../core/engine/policy";
import { AGENTS, type Agent } from "../../core/guard/agents";
import { isOurLine } from "../../core/guard/our-part";
import { readIfPresent } from "../../host/files";
import { dataFolder } from "../../host/folders";
import { GUARD_SCRIPT } from "../../host/hooks/launcher";
import { packagedCli } from "../../host/hooks/lines";
import { hasContent } from "../../host/looks";
import { type AgentStanding, changeGuard, listAgents } from "../guard/install";
import { creatingPolicy } from "./config";
import { broken, byHand, type Item, off, ok, type Remedy, type Site, type Standing } from "./item";
import { faultOfCopy } from "./programs";

interface Entry {
  readonly agent: Agent;
  readonly file: string;
  readonly isProject: boolean;
}

const install = ({ where }: Site, { agent, isProject }: Entry, dryRun = false): Promise<string[]> =>
  changeGuard(where, { action: "install", agents: [agent.id], isProject, dryRun });

const installing = (site: Site, entry: Entry, label: string): Remedy => ({
  label,
  command: site.own("guard", "install", entry.agent.id, ...(entry.isProject ? ["--project"] : [])),
  apply: async () => ({ summary: (await install(site, entry)).join(" ") }),
  places: [{ file: entry.file }],
});

/** What an install would do, or why it could not. */
const trial = (site: Site, entry: Entry): Promise<{ isCurrent: boolean } | CheckError> =>
  install(site, entry, true).then(
    ([said = ""]) => ({ isCurrent: said.includes(": the guard is already in ") }),
    asCheckError,
  );

const causeOfRefusal = ({ message }: CheckError): string => message.replace(" Nothing was changed.", "");

function faultOfProgram(site: Site, { isProject }: Entry): string | undefined {
  const script = path.join(dataFolder(site.env), GUARD_SCRIPT);
  if (hasContent(script)) return faultOfCopy(site, path.dirname(script));
  return isProject && hasContent(path.join(site.root, packagedCli("")))
    ? undefined
    : `${site.shown(script)} is missing or empty`;
}

async function entryStanding(site: Site, entry: Entry): Promise<Standing> {
  const { agent, file, isProject } = entry;
  const shown = site.shown(file);
  const result = await trial(site, entry);
  if (result instanceof CheckError) return broken(causeOfRefusal(result), byHand(file));
  const repair = installing(site, entry, "Repair Guard");
  const fault = faultOfProgram(site, entry);
  if (fault) return broken(`It is in ${shown}, but lets everything through: ${fault}.`, repair);
  if (!result.isCurrent) return broken(`The entry in ${shown} is out of date, or names another copy.`, repair);
  return ok([`It is in ${shown}.`, agent.remark?.(isProject)].filter(Boolean).join(" "));
}

/** Of Claude Code's files, the nearest to the repository that has the key decides. */
function fileThatDisablesHooks({ root }: Site, userFile: string): string | undefined {
  const deciding = [
    ...["settings.local.json", "settings.json"].map((name) => path.join(root, ".claude", name)),
    userFile,
  ]
    .map((file) => ({ file, value: parseJson(readIfPresent(file) ?? "")?.disableAllHooks }))
    .find(({ value }) => value !== undefined);
  return deciding?.value === true ? deciding.file : undefined;
}

async function standingOf(site: Site, agent: Agent, user: AgentStanding, policy?: Policy): Promise<Standing> {
  const personal = { agent, file: user.file, isProject: false };
  const entries = [personal, { agent, file: path.join(site.root, agent.projectFile), isProject: true }];
  const standings = await Promise.all(
    entries.filter(({ file }) => isOurLine(readIfPresent(file))).map((entry) => entryStanding(site, entry)),
  );
  const standing = standings.find(({ state }) => state === "ok") ?? standings[0];
  if (!standing) {
    const result = await trial(site, personal);
    if (result instanceof CheckError) return off(`Not installed. ${causeOfRefusal(result)}`, byHand(user.file));
    const message = user.isPresent ? "Not installed." : "Not installed, and this agent has no settings here.";
    return off(message, installing(site, personal, "Install Guard"));
  }
  if (standing.state !== "ok") return standing;
  const disabling = agent.id === "claude" && fileThatDisablesHooks(site, user.file);
  if (disabling)
    return broken(`\`disableAllHooks\` in ${site.shown(disabling)} turns it off. Take that out.`, byHand(disabling));
  return policy && !policy.source.file
    ? off(`${standing.message} It acts only in a repository that has a cchk.toml.`, creatingPolicy(site))
    : standing;
}

export function examineGuards(site: Site, policy: Policy | undefined): Promise<Item[]> {
  const users = listAgents(site.env);
  return Promise.all(
    AGENTS.flatMap((agent) =>
      users
        .filter(({ id }) => id === agent.id)
        .map(async (user) => ({
          id: `guard:${agent.id}`,
          title: `Guard for ${agent.label}`,
          ...(await standingOf(site, agent, user, policy)),
        })),
    ),
  );
}
