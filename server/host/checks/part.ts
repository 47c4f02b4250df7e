import type { Advice } from "../../core/advice";
import type { Notice } from "../../core/config/policy";
import { type Finding, hasFailure } from "../../core/finding";
import { choose, fixedText, mend, needsHistory } from "../../core/repair";
import type { Review } from "../../core/review";
import type { TypeModel } from "../../core/words/type-model";
import type { Context } from "../context";
import { historyOf, NO_HISTORY } from "../git/history";

/** What one kind of check adds to a report. */
export interface Part {
  readonly findings: readonly Finding[];
  readonly advice?: readonly Advice[];
  readonly notices?: readonly Notice[];
  /** The text that the report's `fixed` and `choices` may be about. */
  readonly review?: Review;
  readonly aiTools?: readonly string[];
}

/** The model that ranks a review's choices. It costs a `git log`, so it is read only if a type must be chosen. */
export async function typeModelFor({ place, signal }: Context, review: Review): Promise<TypeModel> {
  return (needsHistory(review) ? await historyOf(place, signal) : NO_HISTORY).typeModel;
}

export interface Repairs {
  /** The text after every fix, whether or not it passes. */
  readonly mended: Review;
  readonly fixed: string;
  readonly choices: readonly string[];
}

export async function repairsOf(context: Context, review: Review): Promise<Repairs> {
  const result = mend(review);
  const mended = result.review;
  const isOpen = !result.done && hasFailure(review.findings);
  return {
    mended,
    fixed: fixedText(review, result),
    choices: isOpen ? choose(mended, await typeModelFor(context, mended)) : [],
  };
}
