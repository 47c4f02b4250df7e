// Judges a commit that exists, as one of many.

import { exceeds, type Limit, NAME_LIMIT, overLimit, TEXT_LIMIT } from "../base/limits";
import type { Person } from "../git/identity";
import { Message } from "../message/message";
import { trim } from "../text/characters";
import { cut } from "../text/wording";
import { judgeAuthor, type Writer } from "./authors";
import type { ChangedFile, Facts, Surroundings } from "./facts";
import { type Finding, gapsOf, judge, skipped } from "./finding";
import { type Overall, statusOf } from "./gaps";
import type { Policy } from "./policy";
import { fixedText, mend, offersFor } from "./repair";
import { type Circumstances, MessageReview, storedCircumstances } from "./review";
import { isMessageRule } from "./rule";
import { type CommitVerdict, type RangeSummary, type RangeVerdict, toCheck } from "./verdict";

export interface Commit {
  readonly sha: string;
  /** In seconds since 1970. */
  readonly authoredAt: number;
  readonly author: Person;
  /** As stored. One that is over the limit may be cut, but stays over it. */
  readonly message: string;
  /** Left out unless a file rule is on. */
  readonly files?: readonly ChangedFile[];
}

export interface CommitReport {
  readonly commit: Commit;
  readonly sha: string;
  readonly subject: string;
  readonly status: Overall;
  /** The failures and warnings, or the one skip of a commit that is over a limit. */
  readonly findings: readonly Finding[];
  readonly fixed: string;
  readonly choices: readonly string[];
  /** Undefined if the commit is over a limit. */
  readonly review?: MessageReview;
}

/** Many commits, with those that have findings. */
export interface Listing {
  readonly summary: RangeSummary;
  readonly listed: readonly CommitReport[];
  readonly truncated: boolean;
}

/** What a request or a push knows of its commits. */
export interface Standing {
  /** A squash will drop its message. */
  isThrowaway?(sha: string): boolean;
  /** Others may build on it, so it is not to be reworded. */
  isMerged?(sha: string): boolean;
}

const MAX_AUTHORS = 2000;
const NONE: readonly never[] = [];

const passes = ({ status }: Finding): boolean => status === "pass";

/** Looking first saves a range 3% of its judging. */
export const storedText = (message: string): string =>
  trim(message.includes("\r") ? message.replaceAll("\r\n", "\n") : message);

/** The one skip of a commit that is over a limit. */
function tooLarge({ message, author }: Commit, { catalogue }: Policy): Finding[] {
  const skip = (kind: keyof Facts, what: string, limit: Limit): Finding[] =>
    catalogue
      .filter(({ judges }) => judges === kind)
      .slice(0, 1)
      .map((rule) => skipped(rule, overLimit(what, limit).message));
  if (exceeds(message, TEXT_LIMIT)) return skip("message", "The message", TEXT_LIMIT);
  if (exceeds(author.name, NAME_LIMIT)) return skip("name", "The author's name", NAME_LIMIT);
  return exceeds(author.email, NAME_LIMIT) ? skip("email", "The author's email", NAME_LIMIT) : [];
}

function offersOn(review: MessageReview, withChoices: boolean): Pick<CommitReport, "fixed" | "choices"> {
  if (!review.findings.some(({ fault }) => fault)) return { fixed: "", choices: NONE };
  return withChoices ? offersFor(review) : { fixed: fixedText(review, mend(review)), choices: NONE };
}

/** Judges the commits of one run. Authors repeat, so what follows from one is worked out once. */
export class CommitJudge {
  private readonly authors = new Map<string, { circumstances: Circumstances; findings: Finding[] }>();

  constructor(
    private readonly policy: Policy,
    private readonly writer: Writer,
    private readonly around?: Surroundings,
    private readonly standing: Standing = {},
  ) {}

  private about(author: Person): { circumstances: Circumstances; findings: Finding[] } {
    let known = this.authors.get(author.email);
    if (known?.circumstances.author.name !== author.name) {
      if (this.authors.size === MAX_AUTHORS) this.authors.clear();
      // A copy, since a slice would keep its whole message alive.
      const own = structuredClone(author);
      known = {
        circumstances: { ...storedCircumstances(own, this.policy, this.writer, this.around), mostPasses: 1 },
        findings: judgeAuthor(own, this.policy, undefined, true),
      };
      this.authors.set(own.email, known);
    }
    return known;
  }

  /** Choices are costly, and only worked out if `more` has the key `evidence`. */
  judge(commit: Commit, more?: Pick<Circumstances, "evidence" | "around">): CommitReport {
    const { policy } = this;
    const { sha, author, files = NONE } = commit;
    const message = new Message(storedText(commit.message));
    const subject = cut(message.subject);
    const unchecked = tooLarge(commit, policy);
    if (unchecked.length) return { commit, sha, subject, status: "skip", findings: unchecked, fixed: "", choices: [] };
    const { circumstances, findings: ofAuthor } = this.about(author);
    const isThrowaway = this.standing.isThrowaway?.(sha);
    const isMerged = this.standing.isMerged?.(sha);
    const review = new MessageReview(
      message,
      more || isThrowaway ? { ...circumstances, ...more, isThrowaway } : circumstances,
    );
    const ofPerson = review.ignored || isMerged ? judgeAuthor(author, policy, review.ignored, !isMerged) : ofAuthor;
    // Most commits end here, which takes 1% off a range.
    if (!files.length && review.findings.every(passes) && ofPerson.every(passes)) {
      const status = statusOf(ofPerson, policy.gaps);
      return { commit, sha, subject, status, findings: NONE, fixed: "", choices: NONE, review };
    }
    const all = [...review.findings, ...ofPerson];
    if (files.length) all.push(...judge("files", files, policy));
    const findings = all.filter((finding) => finding.fault);
    const { fixed, choices } = offersOn(review, more !== undefined && "evidence" in more);
    return { commit, sha, subject, status: statusOf(all, gapsOf(all, policy)), findings, fixed, choices, review };
  }
}

/** A failure that another message could mend. */
export const isMessageFault = ({ rule, status, fault }: Finding): boolean =>
  status === "fail" && isMessageRule(rule) && !rule.isAboutAuthor && !fault?.isBeyondWords;

/** Whether another message would help it. */
export const isMendable = ({ findings, fixed }: CommitReport): boolean => fixed !== "" || findings.some(isMessageFault);

export const toCommitVerdict = ({ sha, subject, status, findings, fixed, choices }: CommitReport): CommitVerdict => ({
  sha,
  subject,
  status,
  checks: findings.map(toCheck),
  fixed,
  choices,
  subjects: [],
});

export function toRangeVerdict({ summary, listed, truncated }: Listing): RangeVerdict {
  const { status, total, failed, release, notices, policy } = summary;
  return { status, total, failed, commits: listed.map(toCommitVerdict), truncated, release, notices, policy };
}
