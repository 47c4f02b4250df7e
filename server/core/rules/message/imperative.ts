import { flag } from "../../config/option";
import type { MessageFacts } from "../../engine/facts";
import { type Fault, messageRule, type Repair } from "../../engine/rule";
import { wordAt } from "../../text/characters";
import { applyEdits, type Edit } from "../../text/spans";
import { baseForm, hasOwnVerb, hasSureBase, isInflected, isVerb, seldomDescribes } from "../../text/verbs";
import { quote } from "../../text/wording";
import { isCapital } from "./capitalized";
import { joinedVerbs } from "./joined-verbs";
import { hasGitWording, WRITTEN_BY_GIT, wordingStart } from "./subject";

const imperative = flag("commit.subject_imperative", false, "Start the description with a verb in its base form.");

const VERB_FOR_TYPE = new Map([
  ["fix", "fix"],
  ["feat", "add"],
  ["test", "test"],
  ["docs", "document"],
]);
/** Words that almost always describe a thing, so that their base form would say something else. */
const ADJECTIVES =
  /^(?:un\w+ed|missing|existing|pending|trailing|leading|breaking|dangling|remaining|failing|outdated|nested|advanced|detailed|\w*thing)$/;
const BEFORE_ARTICLE = /^[ \t]+(?:the|an?)(?![^ \t])/i;
/** `fixed` as in `fixed width`. */
const FIXED_THING = /^ (?:width|height|size|length|position|point|header|footer|sidebar|layout)\b/;
/** A verb whose subject is the first word, or opens with it: `tests fail`, `missing token causes a crash`. */
const PLURAL_VERB = /^ (?:fail|break|crash|hang|leak|throw|have|do)(?![^ ])/;
const SINGULAR_VERB =
  /^(?: \S+){1,3} (?:causes|breaks|crashes|throws|returns|shows|makes|leads to|results in|has|have) /;

function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return isCapital(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

/** Whether the word tells what the commit does. After `fix:` it may describe the bug: `dropped frames`. */
function isAction(word: string, type: string | undefined, rest: string): boolean {
  if (!word.endsWith("ing") && BEFORE_ARTICLE.test(rest))
    return hasSureBase(word) && !(word.endsWith("s") && hasOwnVerb(rest));
  const isNoun = /^(?:update|change|tweak|upgrade)s$/.test(word) && /^ (?:to|for|in|of|from|after)\b/.test(rest);
  if (isNoun || (word === "fixed" && FIXED_THING.test(rest)) || hasOwnVerb(rest) || rest.startsWith("-")) return false;
  return type === "fix" ? baseForm(word) === "fix" : seldomDescribes(baseForm(word));
}

/** Neither a base form nor a verb in front makes a phrase of `failed tests are not retried`. */
function isSentence(word: string, rest: string): boolean {
  if (hasOwnVerb(rest)) return true;
  if (seldomDescribes(baseForm(word)) || BEFORE_ARTICLE.test(rest)) return false;
  return word.endsWith("s") ? PLURAL_VERB.test(rest) : SINGULAR_VERB.test(rest);
}

function notImperative(word: string, { message, header }: MessageFacts): Fault {
  const type = header.isAskedFor ? header.type?.text : undefined;
  const [start, lower] = [wordingStart(header), word.toLowerCase()];
  const span = { start, end: start + word.length };
  const base = inCaseOf(word, baseForm(lower));
  const rest = message.subject.slice(span.end);
  const joined = joinedVerbs(message.subject, lower, span.end).map((verb) => ({
    ...verb,
    text: inCaseOf(message.subject.slice(verb.start, verb.end), verb.text),
  }));
  const change = (text: string, others: readonly Edit[] = []): Repair => {
    const edits = [{ ...span, text }, ...others];
    return {
      title: `Change to ${edits.map((edit) => `"${edit.text}"`).join(" and ")}`,
      text: applyEdits(message.text, edits),
      marker: edits,
    };
  };
  const sure = joined.filter(({ isSure }) => isSure);
  const error = `${quote(word)} is not an imperative verb.`;
  const spans = [span];
  const suggest = `Write ${quote(base)} for ${quote(word)}.`;
  // Two verbs side by side may describe one thing: `renamed and moved files`.
  if (joined[0] && /^(?:,| and| &) $/.test(rest.slice(0, joined[0].start - span.end)) && isVerb(baseForm(lower)))
    return {
      error,
      spans,
      suggest,
      choices: () => (hasOwnVerb(rest.replace(/^.*?\w{4,}/, "")) ? [] : [change(base, joined)]),
    };
  if (isAction(lower, type, rest)) {
    return sure.length === joined.length
      ? { error, spans, suggest, fix: () => change(base, joined) }
      : { error, spans, suggest, choices: () => [change(base, joined), change(base, sure)] };
  }
  const verb = inCaseOf(word, VERB_FOR_TYPE.get(type ?? "fix") ?? "update");
  const second = /^.\p{Ll}+$/u.test(word) ? lower : word;
  if (isSentence(lower, rest)) {
    const openers = type === "test" || type === "docs" ? [`${verb} that ${second}`] : [];
    const suggest = "Say what the commit does, starting with a verb in its base form.";
    return { error, spans, suggest, choices: () => openers.map((text) => change(text)) };
  }
  const prefixed = `${verb} ${second}`;
  const isThing = ADJECTIVES.test(lower) || rest.startsWith("-");
  // After `fix:`, an `-ed` or `-ing` word most often describes the bug.
  const readsAsVerb =
    seldomDescribes(baseForm(lower)) ||
    (type === "fix" ? lower.endsWith("s") : isVerb(baseForm(lower)) || lower.endsWith("ing"));
  const both = readsAsVerb ? [base, prefixed] : [prefixed, base];
  const options = BEFORE_ARTICLE.test(rest) ? [base] : isThing || !hasSureBase(lower) ? [prefixed] : both;
  return {
    error,
    spans,
    suggest: `Start with a verb in its base form, such as ${options.map((text) => quote(text)).join(" or ")}.`,
    choices: () => options.map((text) => change(text, text === base ? joined : [])),
  };
}

export const subjectImperative = messageRule({
  id: "CC003",
  name: "subject_imperative",
  appliesTo: ["commit", "title"],
  isAboutWording: true,
  options: [imperative],
  docs: {
    why: "A subject completes “If applied, this commit will…”. Any first word in `-ed` or `-ing` fails, and so does a known verb with `-s`.",
    bad: "feat: added paging",
    good: "feat: add paging",
    repair:
      "Fixes a word that cannot be describing a thing. A verb that `and` joins to it changes too. For others it offers the base form, or a verb in front, if the result reads as a phrase.",
  },
  ofSubject: true,
  enabled: (policy) => policy.get(imperative),
  asks: () => "Start the description with an imperative verb: `add`, not `added`, `adds` or `adding`.",
  check(facts) {
    if (hasGitWording(facts.message)) return WRITTEN_BY_GIT;
    const word = wordAt(facts.message.subject, wordingStart(facts.header));
    return isInflected(word.toLowerCase()) ? notImperative(word, facts) : undefined;
  },
});
