// One rule's answer about one thing.
import type { Policy } from "./config/policy";
import { warn } from "./config/schema";
import type { Fault, Outcome, Repair, Rule, RuleInfo } from "./rules/rule";

export type Status = "pass" | "fail" | "warn" | "skip";

export interface Finding {
  readonly rule: RuleInfo;
  readonly status: Status;
  readonly value: string;
  readonly reason?: string;
  readonly fault?: Fault;
  /** The message or name that the fault's spans point into. */
  readonly text?: string;
  /** The fault's fix, if the rule passes after it. */
  readonly fix?: () => Repair | undefined;
}

export const skipped = (rule: RuleInfo, reason: string): Finding => ({ rule, status: "skip", value: "", reason });

const isFault = (outcome: Outcome): outcome is Fault => outcome !== undefined && "error" in outcome;

/** How a rule's facts relate to a text that can be underlined and mended. */
export interface Mendable<Facts> {
  readonly text: string;
  factsOf?(text: string): Facts;
}

export function runRule<Facts>(rule: Rule<Facts>, facts: Facts, policy: Policy, subject?: Mendable<Facts>): Finding {
  const outcome = rule.check(facts, policy);
  if (!outcome) return { rule, status: "pass", value: rule.value(facts) };
  if (!isFault(outcome)) return skipped(rule, outcome.reason);
  let verified: { repair: Repair | undefined } | undefined;
  const fix = (): Repair | undefined => {
    if (!verified) {
      const repair = subject?.factsOf && outcome.fix?.();
      const clears = repair && subject?.factsOf && !isFault(rule.check(subject.factsOf(repair.text), policy));
      verified = { repair: clears ? repair : undefined };
    }
    return verified.repair;
  };
  const status = policy.get(warn).has(rule.id) ? "warn" : "fail";
  return { rule, status, value: outcome.value ?? rule.value(facts), fault: outcome, text: subject?.text, fix };
}

export const hasFailure = (findings: readonly Finding[]): boolean => findings.some(({ status }) => status === "fail");
