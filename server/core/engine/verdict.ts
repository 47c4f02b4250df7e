// The public shape of a result. Programs rely on it: add keys, never change one.

import type { Notice, PolicySource } from "../config/settings";
import type { Release } from "../message/release";
import { firstLine } from "../text/spans";
import { cut } from "../text/wording";
import type { Advice } from "./advice";
import { type Finding, gapsOf, wholeFix } from "./finding";
import { type Gap, type Overall, type Status, statusOf } from "./gaps";
import type { Policy } from "./policy";
import { offersFor } from "./repair";
import type { Review } from "./review";
import { docsUrl } from "./rule";

export interface Check {
  readonly rule_id: string;
  readonly check: string;
  readonly status: Status;
  readonly value: string;
  readonly error: string;
  readonly suggest: string;
  readonly fix: string;
  readonly docs_url: string;
  readonly reason: string;
}

export interface Verdict {
  readonly status: Overall;
  readonly warnings: number;
  readonly checks: readonly Check[];
  readonly fixed: string;
  readonly choices: readonly string[];
  /** Empty unless the verdict is brief. */
  readonly subjects: readonly string[];
  readonly advice: readonly { readonly id: string; readonly message: string }[];
  readonly notices: readonly Notice[];
  readonly ai_tools: readonly string[];
  /** Empty unless a message or a pull request was checked. */
  readonly release: Release | "";
  readonly policy: PolicySource;
}

export interface CommitVerdict {
  readonly sha: string;
  readonly subject: string;
  readonly status: Overall;
  readonly checks: readonly Check[];
  readonly fixed: string;
  readonly choices: readonly string[];
  readonly subjects: readonly string[];
}

export interface RangeVerdict {
  readonly status: Overall;
  readonly total: number;
  readonly failed: number;
  readonly commits: readonly CommitVerdict[];
  readonly truncated: boolean;
  readonly release: Release;
  readonly notices: readonly Notice[];
  readonly policy: PolicySource;
}

export interface PullRequestVerdict extends Verdict {
  readonly fixed_body: string;
  readonly commits: RangeVerdict;
}

export interface RangeSummary extends Omit<RangeVerdict, "commits" | "truncated"> {
  /** With one for each commit that is over a limit. */
  readonly gaps: readonly Gap[];
}

/** A verdict before it is flattened: the findings still have their spans. */
export interface Report {
  readonly policy: Policy;
  readonly findings: readonly Finding[];
  readonly fixed: string;
  readonly choices: readonly string[];
  readonly advice: readonly Advice[];
  readonly notices: readonly Notice[];
  readonly aiTools: readonly string[];
  readonly release?: Release;
  readonly gaps: readonly Gap[];
}

/** One report from those of several checks. `fixed` and `choices` are about the text of `mendable`. */
export function joinReports(policy: Policy, reports: readonly Partial<Report>[], mendable?: Review): Report {
  const advice = reports.flatMap((report) => report.advice ?? []);
  const findings = reports.flatMap((report) => report.findings ?? []);
  return {
    policy,
    findings,
    ...(mendable ? offersFor(mendable) : { fixed: "", choices: [] }),
    advice: [...new Map(advice.map((item) => [item.message, item])).values()],
    notices: [...policy.notices, ...reports.flatMap((report) => report.notices ?? [])],
    gaps: [...gapsOf(findings, policy), ...reports.flatMap((report) => report.gaps ?? [])],
    aiTools: reports.flatMap((report) => report.aiTools ?? []),
    release: reports.find((report) => report.release)?.release,
  };
}

export function toCheck(finding: Finding): Check {
  const { rule, status, value, fault, reason = "" } = finding;
  const fixed = wholeFix(finding)?.text ?? "";
  return {
    rule_id: rule.id,
    check: rule.name,
    status,
    value: cut(value),
    error: fault?.error ?? "",
    suggest: fault?.suggest ?? "",
    fix: rule.ofSubject ? firstLine(fixed) : fixed,
    docs_url: docsUrl(rule),
    reason,
  };
}

export function toVerdict(report: Report): Verdict {
  const { policy, findings, fixed, choices, advice, notices, aiTools, release, gaps } = report;
  return {
    status: statusOf(findings, gaps),
    warnings: findings.filter(({ status }) => status === "warn").length,
    checks: findings.map(toCheck),
    fixed,
    choices,
    subjects: [],
    advice: advice.map(({ id, message }) => ({ id, message })),
    notices,
    ai_tools: aiTools,
    release: release ?? "",
    policy: policy.source,
  };
}
