import path from "node:path";
import { CheckError, ConfigError } from "../core/base/errors";
import { lossLines, lossSentences } from "../core/commitlint/losses";
import { importPolicy } from "../core/commitlint/policy";
import { recordOf } from "../core/commitlint/record";
import { CONFIG_FILES } from "../core/config/file-names";
import { toToml } from "../core/config/proposal";
import { parseLayer } from "../core/config/toml";
import type { Policy } from "../core/engine/policy";
import { inferPolicy, passingShare } from "../core/policy/infer";
import { percent } from "../core/policy/infer/shares";
import { resolvePolicy } from "../core/policy/resolve";
import { distinct } from "../core/text/lists";
import { plural } from "../core/text/wording";
import { findCommitlint } from "../host/commitlint/find";
import { readCommitlint } from "../host/commitlint/read";
import { isPresent, writeAtomically } from "../host/files";
import { expandHome } from "../host/folders";
import { readCommits, recent } from "../host/git/log";
import type { LoggedCommit } from "../host/git/log-reader";
import { type Place, placeOf } from "../host/git/place";
import { readProject } from "../host/git/project";
import { Repo } from "../host/git/repo";
import { timeLimit } from "../host/time-limit";
import type { Where } from "./context";

function existingPolicy({ directory, root }: Place): string | undefined {
  return [directory, root || directory]
    .flatMap((folder) => CONFIG_FILES.map((name) => path.join(folder, name)))
    .find(isPresent);
}

function originOf(commitlint: string, isImported: boolean): string {
  const name = path.basename(commitlint);
  return isImported
    ? `It is imported from the commitlint config in ${name}.`
    : `No commitlint rule in ${name} could be imported, so it follows the history.`;
}

/** The file is not written yet, so a fault in it is told as one of commitlint's config. */
function compileImport(commitlint: string, compile: () => Policy): Policy {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    throw new ConfigError(
      `the policy made from it is unusable, so nothing was written: ${error.problem} Shorten its longest list of types, or turn that rule off.`,
      { file: commitlint },
    );
  }
}

const passRate = (commits: readonly LoggedCommit[], policy: Policy): string =>
  `It passes ${percent(passingShare(commits, policy))} of the last ${plural(commits.length, "commit")}.`;

export interface NewPolicy {
  readonly file: string;
  readonly text: string;
  /** How the recent commits fare under it, and what an import lost. */
  readonly summary: string;
}

/** Writes the config that `where` names, else the root's cchk.toml: from commitlint's config, or else from the history. */
export async function createPolicy(where: Where, { dryRun = false } = {}): Promise<NewPolicy> {
  const place = await placeOf(where);
  const named = where.configPath && path.resolve(place.directory, expandHome(where.configPath));
  const repo = new Repo(place);
  const existing = named ? isPresent(named) && named : existingPolicy(place);
  if (existing) throw new CheckError(`${existing} already exists, and was left as it is.`);
  const file = named || path.join(repo.paths.root, CONFIG_FILES[0]);
  const source = { repository: place.root, file, overridden: false };
  const compile = (toml: string): Policy =>
    resolvePolicy({ layers: [parseLayer(toml, file)], source, notices: [], gaps: [] }, timeLimit);
  const commitlint = findCommitlint(distinct([place.directory, repo.paths.root]));
  const imported = commitlint ? importPolicy(await readCommitlint(commitlint, repo.paths.root)) : undefined;
  const { proposals = [], losses = [] } = imported ?? {};
  const commits = await readCommits(repo, recent);
  const inferred = proposals.length ? undefined : inferPolicy(await readProject(repo, commits), compile);
  const toml = inferred?.toml ?? `${toToml(proposals)}\n${recordOf({ proposals, losses })}`;

  const sentences = commitlint ? [originOf(commitlint, proposals.length > 0)] : [];
  const policy = commitlint && proposals.length ? compileImport(commitlint, () => compile(toml)) : compile(toml);
  if (commits.length) sentences.push(passRate(commits, policy), ...(inferred?.notes ?? []));
  else if (!proposals.length) sentences.push("There are no commits yet, so it holds the defaults.");
  const comments = ["The commit policy, read by commit-check.", ...sentences, ...lossLines(losses)];
  const text = `${comments.map((line) => `# ${line}\n`).join("")}\n${toml}`;
  if (!dryRun) writeAtomically(file, text, { exclusive: true });
  return { file, text, summary: [...sentences, ...lossSentences(losses)].join(" ") };
}
