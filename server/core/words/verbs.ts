// English verb forms. Every function takes a word in lower case.
import { LOOK_INFLECTED, OTHER_VERBS, VERBS_OF_CHANGE } from "./verb-table";

export const isVerb = (word: string): boolean => VERBS_OF_CHANGE.has(word) || OTHER_VERBS.has(word);

export const isVerbOfChange = (word: string): boolean => VERBS_OF_CHANGE.has(word);

/** What an inflected word may be a form of, likeliest first. */
function stems(word: string): string[] {
  if (word.endsWith("s")) {
    const withoutEs = word.endsWith("es") ? [word.slice(0, -2)] : [];
    return [word.slice(0, -1), ...withoutEs, ...(word.endsWith("ies") ? [`${word.slice(0, -3)}y`] : [])];
  }
  if (word.endsWith("ied")) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  const stem = word.replace(/(?:ed|ing)$/, "");
  if (/([bdgmnprt])\1$/.test(stem)) return [stem.slice(0, -1), stem];
  if (/(?:[cuvz]|[^aeioulr]l|[^s]s|[^aeo]at|[dr]g|[^aeiou][aiou][bdkmnpr])$/.test(stem)) return [`${stem}e`, stem];
  return [stem, `${stem}e`, ...(stem.endsWith("ll") ? [stem.slice(0, -1)] : [])];
}

export function isInflected(word: string): boolean {
  if (word.endsWith("ed") || word.endsWith("ing")) return !LOOK_INFLECTED.has(word);
  return word.endsWith("s") && stems(word).some(isVerb);
}

/** The base form of an inflected word: from the table if it is there, else by the rules of spelling. */
export function baseForm(word: string): string {
  const candidates = stems(word);
  return candidates.find((stem) => isVerb(stem) || LOOK_INFLECTED.has(stem)) ?? candidates[0] ?? word;
}

export const uninflected = (word: string): string => (isInflected(word) ? baseForm(word) : word);
