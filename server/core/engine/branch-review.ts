import type { BranchFacts } from "./facts";
import { hasFailure, judge, type Mendable } from "./finding";
import { harmsBranch } from "./gate";
import type { Policy } from "./policy";
import type { Review } from "./review";
import { refusedBranch } from "./slip-advice";

/** `existing` are the branches that a new name must not clash with. */
export function reviewBranchName(facts: BranchFacts, policy: Policy, existing: readonly string[] = []): Review {
  const { name: text } = facts;
  const mendable: Mendable<"branch"> = {
    text,
    factsAfter: (repair) => (harmsBranch(text, repair, existing) ? undefined : { ...facts, name: repair.text }),
    hasChoices: () => true,
  };
  const findings = judge("branch", facts, policy, mendable);
  return {
    text,
    findings,
    advice: () => (hasFailure(findings) ? [] : refusedBranch(text)),
    again: (name) => reviewBranchName({ ...facts, name }, policy, existing),
  };
}
