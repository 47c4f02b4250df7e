import { flag } from "../../config/option";
import { quote, replace, wordAt } from "../../text";
import { baseForm, isInflected, isVerb, isVerbOfChange } from "../../words/verbs";
import { messageRule, type Repair } from "../rule";
import { isCapital } from "./capitalized";
import { descriptionOf, hasGitWording, WRITTEN_BY_GIT } from "./subject";

const imperative = flag("commit.subject_imperative", false, "Start the description with a verb in its base form.");

const VERB_FOR_TYPE = new Map([
  ["fix", "fix"],
  ["feat", "add"],
  ["test", "add"],
]);

function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return isCapital(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

/** Whether the word tells what the commit does. After `fix:` it may describe the bug: `dropped frames`. */
function isAction(word: string, type: string | undefined, rest: string): boolean {
  const base = baseForm(word);
  if (type !== "fix") return isVerbOfChange(base);
  return base === "fix" || (isVerb(base) && !word.endsWith("ing") && /^[ \t]+(?:the|an?)(?![^ \t])/i.test(rest));
}

export const subjectImperative = messageRule({
  id: "CC003",
  name: "subject_imperative",
  options: [imperative],
  docs: {
    why: "A subject completes “If applied, this commit will…”. Any first word in `-ed` or `-ing` fails, and so does a known verb with `-s`.",
    bad: "feat: added paging",
    good: "feat: add paging",
    repair: "Fixes verbs of change. For other words it offers the base form, or a verb in front.",
  },
  ofSubject: true,
  enabled: (policy) => policy.get(imperative),
  asks: () => "Start the description with an imperative verb: `add`, not `added`, `adds` or `adding`.",
  check({ message }, policy) {
    if (hasGitWording(message)) return WRITTEN_BY_GIT;
    const { start, type } = descriptionOf(message, policy);
    const word = wordAt(message.subject, start);
    const lower = word.toLowerCase();
    if (!isInflected(lower)) return undefined;
    const span = { start, end: start + word.length };
    const base = inCaseOf(word, baseForm(lower));
    const verb = inCaseOf(word, VERB_FOR_TYPE.get(type ?? "") ?? "update");
    const change = (text: string): Repair => ({
      title: `Change to "${text}"`,
      text: replace(message.text, span, text),
    });
    const fault = { error: `${quote(word)} is not an imperative verb.`, spans: [span] };
    if (isAction(lower, type, message.subject.slice(span.end))) {
      return { ...fault, suggest: `Write ${quote(base)} for ${quote(word)}.`, fix: () => change(base) };
    }
    const prefixed = `${verb} ${word === word.toUpperCase() ? word : lower}`;
    // After `fix:`, an `-ed` or `-ing` word most often describes the bug.
    const readsAsVerb = type === "fix" ? lower.endsWith("s") : isVerb(baseForm(lower)) || lower.endsWith("ing");
    const options = (readsAsVerb ? [base, prefixed] : [prefixed, base]).filter((text) => text.length > 1);
    return {
      ...fault,
      suggest: `Start with a verb in its base form, such as ${options.map((text) => quote(text)).join(" or ")}.`,
      choices: () => options.map(change),
    };
  },
});
