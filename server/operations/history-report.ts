// `report`: a range check that keeps only counts, and also tries the switches that are off.

import { aiMarksOf } from "../core/ai/scan";
import { CheckError } from "../core/base/errors";
import { since } from "../core/config/general";
import type { Notice } from "../core/config/settings";
import type { CommitReport } from "../core/engine/commit";
import { isOn } from "../core/engine/finding";
import type { Gap } from "../core/engine/gaps";
import { type History, HistoryTally } from "../core/engine/history";
import { Switches } from "../core/policy/switches";
import { toolOfAuthor } from "../core/rules/ai/author";
import { distinct } from "../core/text/lists";
import { plural, quote } from "../core/text/wording";
import { inRange, shortened, wholeHistory } from "../host/git/log";
import { withSharedLimit } from "../host/time-limit";
import { checkCommits } from "./commits";
import { type Context, repoOf } from "./context";
import { rulesOnCommits } from "./costs";

/** With neither, it is for the last twelve months of HEAD. */
export interface HistoryRequest {
  readonly range?: string;
  /** A day, a month or a year, in UTC. */
  readonly since?: string;
}

function aYearAgo(): string {
  const date = new Date();
  date.setUTCFullYear(date.getUTCFullYear() - 1);
  return date.toISOString().slice(0, "yyyy-mm-dd".length);
}

/** Git would take any text for some date, and JavaScript takes 30 February for a day in March. */
function secondsOf(day: string): number {
  const date = new Date(day);
  if (/^\d{4}(?:-\d\d){0,2}$/.test(day) && date.toJSON()?.startsWith(day)) return date.getTime() / 1000;
  throw new CheckError(`${quote(day)} is not a date. Write a day, a month or a year: 2024-03-15, 2024-03 or 2024.`);
}

/** The ids of the rules that find fault with a commit, on or off, and the AI tools that it credits. */
function traitsOf({ findings, review }: CommitReport, switches: Switches): [ruleIds: string[], tools: string[]] {
  if (!review) return [[], []];
  const { message, circumstances } = review;
  const ruleIds = switches.rejecting(review);
  for (const { rule } of findings) ruleIds.push(rule.id);
  const tools = aiMarksOf(message).map(({ tool }) => tool);
  const author = toolOfAuthor(circumstances.author);
  if (author) tools.push(author);
  return [ruleIds, tools.length > 1 ? distinct(tools) : tools];
}

function limitNotices(gaps: readonly Gap[]): Notice[] {
  const [first, ...others] = gaps.filter(({ cause }) => cause === "limit");
  const count = plural(others.length + 1, "commit");
  return first ? [{ setting: "limit", message: `${count} could not be checked. ${first.reason}` }] : [];
}

/** `onProgress` is told how many commits are done. */
export async function reportHistory(
  context: Context,
  { range, since: day = range === undefined ? aYearAgo() : undefined }: HistoryRequest,
  onProgress: (count: number) => void,
): Promise<History> {
  const { policy } = context;
  const asked = {
    ...(range === undefined ? wholeHistory : inRange(range)),
    authoredFrom: day === undefined ? undefined : secondsOf(day),
  };
  const selection = isOn("files", policy) ? await shortened(repoOf(context), asked) : asked;
  const switches = new Switches(policy);
  const tally = new HistoryTally();
  let done = 0;
  const take = (reports: readonly CommitReport[]): void => {
    // Counted apart from the judging, which a shared limit may run twice.
    const judged = withSharedLimit(() => reports.map((report) => [report, ...traitsOf(report, switches)] as const));
    for (const each of judged) tally.add(...each);
    done += reports.length;
    onProgress(done);
  };
  const { total, failed, gaps, notices } = await checkCommits(context, selection, take, 0);
  const inForce = rulesOnCommits(policy).map((rule) => ({
    rule,
    asks: rule.asks(policy),
    onlyWarns: policy.warned.has(rule.id),
  }));
  const start = notices.some(({ setting }) => setting === since.path) ? "" : policy.get(since);
  return {
    scope: [range ?? "HEAD", day && ` since ${day}`, start && `, after ${start} (${since.path})`].join(""),
    total,
    failed,
    ...tally.counts([...inForce, ...switches.all]),
    gaps,
    notices: [...notices, ...limitNotices(gaps)],
    policy: policy.source,
  };
}
