// From single fixes and choices to whole texts that pass.
import { hasFailure } from "./finding";
import { exceeds, type Limit } from "./limits";
import type { Review } from "./review";
import type { Repair } from "./rules/rule";
import { distinct } from "./text";
import type { TypeModel } from "./words/type-model";

const MAX_ROUNDS = 10;
const MAX_CHOICES = 3;
const CHOICE_LIMIT: Limit = { bytes: 8 * 1024, label: "8 KiB" };
/** A subject may need a type, a verb and a cut. */
const MAX_DECISIONS = 3;
/** Bounds the search when nothing can make the text pass. */
const MAX_TRIES = 40;

function nextFix(review: Review): Repair | undefined {
  for (const { fix } of review.advice()) if (fix) return fix;
  for (const finding of review.findings) {
    const repair = finding.fix?.();
    if (repair) return repair;
  }
  return undefined;
}

export interface Mended {
  /** The text after every fix, whether or not it passes. */
  readonly review: Review;
  /** It passes, and no fix is left. */
  readonly done: boolean;
}

export function mend(review: Review): Mended {
  let current = review;
  for (let round = 0; ; round++) {
    const repair = nextFix(current);
    if (!repair || round === MAX_ROUNDS) return { review: current, done: !repair && !hasFailure(current.findings) };
    current = current.again(repair.text);
  }
}

/** The verdict's `fixed`. */
export const fixedText = (original: Review, { review, done }: Mended): string =>
  done && review.text !== original.text ? review.text : "";

export const mayHaveChoices = (review: Review): boolean => !exceeds(review.text, CHOICE_LIMIT);

export const needsHistory = (review: Review): boolean =>
  mayHaveChoices(review) && review.findings.some(({ fault, fix }) => fault?.needsHistory && !fix?.());

/** Up to three whole texts that pass, for a review that the fixes left failing. Each first decision gets a turn. */
export function choose(review: Review, model: TypeModel): string[] {
  let tries = MAX_TRIES;
  function* decide(current: Review, decisions: number): Generator<Generator<string>> {
    const failures = current.findings.filter(({ status }) => status === "fail");
    const options = failures.find(({ fault }) => fault?.choices)?.fault?.choices?.(model) ?? [];
    for (const option of decisions ? options : []) yield passing(current, option, decisions - 1);
  }
  function* passing(current: Review, option: Repair, decisions: number): Generator<string> {
    if (tries-- <= 0) return;
    const { review: next, done } = mend(current.again(option.text));
    if (done) yield next.text;
    else for (const branch of decide(next, decisions)) yield* branch;
  }

  if (!mayHaveChoices(review)) return [];
  let found: string[] = [];
  const branches = [...decide(review, MAX_DECISIONS)];
  for (let turn = 0; turn < MAX_CHOICES; turn++) {
    for (const branch of branches) {
      const { value } = branch.next();
      if (value) found = distinct([...found, value]);
      if (found.length === MAX_CHOICES) return found;
    }
  }
  return found;
}
