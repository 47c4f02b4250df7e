// Which commits to read, and reading them.
import { CheckError } from "../../core/base/errors";
import type { PushLine } from "../../core/git/push-lines";
import { changeOf, LOG_FORMAT, type LoggedChange, type LoggedCommit, LogReader } from "./log-reader";
import { asRevision, type Repo } from "./repo";
import { GitFailure } from "./run";

export interface Selection {
  readonly args: readonly string[];
  /** Revisions for `--stdin`: a push may have more than a command line takes. */
  readonly input?: string;
  /** The user's words for it, in case git does not know them. */
  readonly range?: string;
  /** It asks for whatever recent history there is, so a shallow clone will do. */
  readonly sample?: boolean;
  /** If it is empty, a notice names the range of the branch's pushed commits. */
  readonly namesPushedRange?: boolean;
  /** In seconds. Git's `--since` will not do: it goes by the committer's date, and stops at the first old one. */
  readonly authoredFrom?: number;
}

export const HISTORY_LENGTH = 500;
const NOT_ON_REMOTES = ["--not", "--remotes", "--not"];
/** `--ignore-missing` makes an unborn HEAD an empty history. */
const FROM_HEAD = ["--ignore-missing", "HEAD"];

export const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

export function inRange(range: string): Selection {
  if (/^0{40,}\.\./.test(range))
    throw new CheckError(
      "The range starts at an all-zero id, which stands for a branch's first push: no commit came before it. Start at the default branch instead, as in `origin/main..HEAD`.",
    );
  if (/(?:^|\.\.)0{40,}$/.test(range))
    throw new CheckError(
      "The range ends at an all-zero id, which stands for a deleted branch: it has no commits to check.",
    );
  return { args: ["--end-of-options", asRevision(range)], range };
}

export const exactly = (shas: readonly string[]): Selection => ({
  args: ["--no-walk=unsorted", "--stdin"],
  input: asLines(shas),
  sample: true,
});
export const recent: Selection = { args: [`-${HISTORY_LENGTH}`, ...FROM_HEAD], sample: true };
export const wholeHistory: Selection = { args: FROM_HEAD };
export const outgoing: Selection = { args: [...NOT_ON_REMOTES, ...FROM_HEAD] };
export const newest = (count: number, selection: Selection): Selection => ({
  ...selection,
  args: [`-${count}`, ...selection.args],
  sample: true,
});

/** Leaves out the history of `tips` too. Those that are not here are passed over. */
export function without(tips: readonly string[], selection: Selection): Selection {
  if (!tips.length || selection.input === "") return selection;
  const { args, input } = selection;
  return {
    ...selection,
    args: input === undefined ? ["--ignore-missing", "--stdin", ...args] : args,
    input: (input ?? "") + asLines(tips.map((tip) => `^${tip}`)),
  };
}

/** The commits that pre-push lines would add. With `unpublished`, only those that no remote has. */
export function pushedBy(lines: readonly PushLine[], unpublished: boolean): Selection {
  const revisions = lines.flatMap(({ localSha, remoteSha }) =>
    localSha ? [localSha, ...(remoteSha ? [`^${remoteSha}`] : [])] : [],
  );
  return {
    args: [...(unpublished ? NOT_ON_REMOTES : []), "--ignore-missing", "--stdin"],
    input: asLines(revisions),
  };
}

/** These undo the settings that would change what git prints, or make it run a program. */
const RAW_DIFF = [
  "--raw",
  "-z",
  "--no-abbrev",
  "--no-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
];
const LOG = ["log", "-z", LOG_FORMAT, "--encoding=UTF-8", "--no-show-signature", "--no-color"];
/** Git may walk a long history before its first line. */
export const WALK_SECONDS = 120;

/** One git process, newest commit first, in batches as they arrive. `least` is the bytes that a batch waits for. */
export async function* readLog(
  repo: Repo,
  { args, input, range, sample, authoredFrom }: Selection,
  { withFiles = false, isQuestion = false, least = 0 },
): AsyncGenerator<LoggedCommit[]> {
  if (input === "") return;
  const files = withFiles ? [...RAW_DIFF, "--root", "--diff-merges=first-parent"] : [];
  const reader = new LogReader();
  let held: LoggedCommit[] = [];
  let bytes = 0;
  const wanted = (batch: LoggedCommit[]): LoggedCommit[] =>
    authoredFrom ? batch.filter(({ authoredAt }) => authoredAt >= authoredFrom) : batch;
  try {
    const options = { input, isQuestion, seconds: sample ? undefined : WALK_SECONDS };
    for await (const chunk of repo.stream([...LOG, ...files, ...args, "--"], options)) {
      held = held.concat(reader.push(chunk));
      bytes += chunk.length;
      if (bytes < least) continue;
      bytes = 0;
      yield wanted(held.splice(0));
    }
  } catch (error) {
    const isUnknown =
      error instanceof GitFailure &&
      /bad revision|invalid (?:revision|symmetric)|bad object|must come before/i.test(error.stderr);
    throw isUnknown && range ? repo.unknownRevision(range) : error;
  }
  yield wanted(held.concat(reader.end()));
}

/** Ends the walk after the last commit from `authoredFrom` on. That takes a walk of its own, and saves the older diffs. */
export async function shortened(repo: Repo, selection: Selection): Promise<Selection> {
  const { args, authoredFrom } = selection;
  // A range has an end of its own.
  if (!authoredFrom || selection.range) return selection;
  let [oldest, bound, rest] = [authoredFrom, authoredFrom, ""];
  const dates = ["log", "--format=%at %ct", "--no-show-signature", ...args, "--"];
  for await (const chunk of repo.stream(dates, { seconds: WALK_SECONDS })) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const [authored = 0, committed = 0] of lines.map((line) => line.split(" ").map(Number))) {
      oldest = Math.min(oldest, committed);
      if (authored >= authoredFrom) bound = oldest;
    }
  }
  return { ...selection, args: [`--max-age=${bound}`, ...args] };
}

export async function stagedFiles(repo: Repo): Promise<LoggedChange[]> {
  const listing = await repo.run(["diff", "--cached", ...RAW_DIFF]);
  return [...listing.matchAll(/([^\0]+)\0([^\0]+)\0/g)].map(([, entry = "", path = ""]) => changeOf(entry, path));
}

export async function readCommits(repo: Repo, selection: Selection, withFiles = false): Promise<LoggedCommit[]> {
  const batches: LoggedCommit[][] = [];
  for await (const batch of readLog(repo, selection, { withFiles, isQuestion: true })) batches.push(batch);
  return batches.flat();
}

/** The commits of `tips` that no tracking ref has, and that someone else committed: they were fetched from somewhere. */
export async function fetchedCommits(repo: Repo, tips: readonly string[]): Promise<string[]> {
  const { settings, site } = repo;
  const own = [
    site.env.GIT_COMMITTER_EMAIL,
    settings.get("committer.email"),
    settings.get("user.email"),
    site.env.EMAIL,
  ];
  const lines = await repo.lines(["rev-list", "--format=%H %ce", "--ignore-missing", ...NOT_ON_REMOTES, ...tips, "--"]);
  return lines
    .map((line) => line.split(" "))
    .flatMap(([sha = "", email]) => (sha === "commit" || own.includes(email) ? [] : sha));
}
