// Finds where a subject that is too long can end, so that the rest moves into the body.
import { advance, distinct, trim } from "../text";
import { VERBS_OF_CHANGE } from "../words/verb-table";

/** Breaks from best to worst. Each matches the text that neither side keeps, or nothing. */
const BREAKS = [
  /[.;] +| +[-–—]+ +|[。；]/g,
  // Before anything but a verb, `and` more likely joins two nouns.
  new RegExp(`,? +(?=and (?:${[...VERBS_OF_CHANGE].join("|")}) )`, "g"),
  /, +|[，、]| +(?=\(|(?:but|so|because|since|when|while|if|unless|instead|which|rather|to (?:avoid|prevent|fix|allow|support|ensure))\b)|(?=（)/g,
  / +(?=(?:to|for|with|without|in|on|by|from|after|before|during|via|using|across|under|that|as|at)\b)/g,
  / +/g,
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?=[^\p{P}\p{M}])/gu,
];
/** How many of those end a clause or a phrase. */
const CLAUSE_BREAKS = 4;
/** Words that leave a subject hanging when it ends on them. */
const DANGLING =
  /(?:\b(?:a|an|the|and|or|but|to|for|of|in|on|at|by|with|from|when|if|is|are|be|as|that|its|not|no|into|than|instead|only|should|can)|[:,&/+-])$/i;
/** A shorter subject than this share of the room no longer tells what changed. */
const LEAST_SHARE = 0.3;

const count = (text: string, marks: RegExp): number => text.match(marks)?.length ?? 0;

const isClosed = (text: string): boolean =>
  count(text, /`/g) % 2 === 0 && count(text, /"/g) % 2 === 0 && count(text, /[([{（]/g) <= count(text, /[)\]}）]/g);

/** Ways to split `text` so that its first part has at most `room` characters, best first. */
export function splitOverflow(text: string, room: number): [kept: string, moved: string][] {
  const most = advance(text, 0, room);
  const window = text.slice(0, advance(text, most, 20));
  const candidates = BREAKS.map((breaks) =>
    [...window.matchAll(breaks)]
      .filter(({ index }) => index > 0 && index <= most)
      .map(({ index, 0: gap }): [string, string] => [trim(text.slice(0, index)), trim(text.slice(index + gap.length))])
      .filter(([kept, moved]) => kept && moved)
      .reverse(),
  );
  const readsWell = ([kept]: [string, string]): boolean =>
    kept.length >= most * LEAST_SHARE && isClosed(kept) && !DANGLING.test(kept);
  // A cut between any two words is the last resort, not one more option.
  const good = candidates.map((splits) => splits.filter(readsWell));
  const atClauses = good.slice(0, CLAUSE_BREAKS).flatMap((splits) => splits.slice(0, 2));
  const found = atClauses.length ? atClauses : [...good.flat(), ...candidates.flat()].slice(0, 1);
  return distinct(found.map(([kept]) => kept)).flatMap((text) => found.filter(([kept]) => kept === text).slice(0, 1));
}
