// One rule's answer about one thing.

import { once } from "../text/memoize";
import { firstLine } from "../text/spans";
import { abridge } from "../text/wording";
import type { Facts } from "./facts";
import type { Gap, Status } from "./gaps";
import type { Policy } from "./policy";
import type { Fault, Repair, Rule, RuleInfo, Skip } from "./rule";

interface Fix extends Repair {
  /** It mends some of the places, and the rule still fails. */
  readonly isPartial?: boolean;
}

export interface Finding {
  readonly rule: RuleInfo;
  readonly status: Status;
  readonly value: string;
  readonly reason?: string;
  readonly isGap?: boolean;
  readonly fault?: Fault;
  /** The message or name that the fault's spans point into. */
  readonly text?: string;
  /** The fault's fix, if it passed the gate. */
  readonly fix?: () => Fix | undefined;
  /** The fault's choices that passed the gate, and after which the rule passes. */
  readonly choices?: () => readonly Repair[];
}

export const skipped = (rule: RuleInfo, reason: string, isGap?: boolean): Finding => ({
  rule,
  status: "skip",
  value: "",
  reason,
  isGap,
});

/** The fix after which the rule passes. */
export function wholeFix({ fix }: Finding): Repair | undefined {
  const found = fix?.();
  return found?.isPartial ? undefined : found;
}

/** How a rule's facts relate to a text that can be underlined and mended. */
export interface Mendable<Kind extends keyof Facts> {
  readonly text: string;
  /** The facts after a repair; undefined if the gate refuses it. */
  factsAfter?(repair: Repair): Facts[Kind] | undefined;
  hasChoices?(): boolean;
}

/** A title says what its choice leaves out. */
function withDropsNamed(choice: Repair): Repair {
  const names = choice.dropped?.map((text) => `"${abridge(firstLine(text), 40)}"`) ?? [];
  return names.length ? { ...choice, title: `${choice.title}, dropping ${names.join(" and ")}` } : choice;
}

function repairsOf<Kind extends keyof Facts>(
  rule: Rule<Kind>,
  fault: Fault,
  policy: Policy,
  subject: Mendable<Kind>,
): Required<Pick<Finding, "fix" | "choices">> {
  /** How many places are still wrong after a repair. */
  const placesLeft = (repair: Repair): number => {
    const facts = repair.text === subject.text ? undefined : subject.factsAfter?.(repair);
    if (facts === undefined) return Infinity;
    const answer = rule.check(facts, policy);
    return answer && "error" in answer ? (answer.spans?.length ?? 1) : 0;
  };
  return {
    fix: once(() => {
      const repair = fault.fix?.();
      const left = repair && !repair.dropped?.length ? placesLeft(repair) : Infinity;
      if (!repair || left >= (fault.spans?.length ?? 1)) return undefined;
      return left ? { ...repair, isPartial: true } : repair;
    }),
    choices: once(() => {
      const offered = fault.choices && subject.hasChoices?.() ? fault.choices() : [];
      const isFirst = (choice: Repair): boolean => offered.find(({ text }) => text === choice.text) === choice;
      return offered.filter((choice) => isFirst(choice) && placesLeft(choice) === 0).map(withDropsNamed);
    }),
  };
}

export function findingOf<Kind extends keyof Facts>(
  answer: Fault | Skip | undefined,
  rule: Rule<Kind>,
  facts: Facts[Kind],
  policy: Policy,
  subject?: Mendable<Kind>,
): Finding {
  if (!answer) return { rule, status: "pass", value: rule.value(facts, policy) };
  if ("reason" in answer) return skipped(rule, answer.reason, answer.isGap);
  const { fix, choices } = repairsOf(rule, answer, policy, subject ?? { text: "" });
  return {
    rule,
    status: policy.warned.has(rule.id) ? "warn" : "fail",
    value: answer.value ?? rule.value(facts, policy),
    fault: answer.explain ? { ...answer, ...answer.explain(choices()) } : answer,
    text: subject?.text,
    fix,
    choices,
  };
}

export const runRule = <Kind extends keyof Facts>(
  rule: Rule<Kind>,
  facts: Facts[Kind],
  policy: Policy,
  subject?: Mendable<Kind>,
): Finding => findingOf(rule.check(facts, policy), rule, facts, policy, subject);

/** The findings of the rules that are on for these facts. */
export const judge = <Kind extends keyof Facts>(
  kind: Kind,
  facts: Facts[Kind],
  policy: Policy,
  subject?: Mendable<Kind>,
): Finding[] => policy.rulesFor(kind).map((rule) => runRule(rule, facts, policy, subject));

export const skipAll = (kind: keyof Facts, policy: Policy, reason: string): Finding[] =>
  policy.rulesFor(kind).map((rule) => skipped(rule, reason));

export const isOn = (kind: keyof Facts, policy: Policy): boolean => policy.rulesFor(kind).length > 0;

export const hasFailure = (findings: readonly Finding[]): boolean => findings.some(({ status }) => status === "fail");

/** The gaps of the policy, and those that its rules found. */
export function gapsOf(findings: readonly Finding[], { gaps }: Policy): readonly Gap[] {
  const open = findings.find(({ isGap }) => isGap);
  return open ? [...gaps, { cause: "unseen", reason: open.reason ?? "" }] : gaps;
}
