import { integer } from "../../config/option";
import { messageRule } from "../../engine/rule";
import { lengthOf } from "../../text/characters";
import { plural } from "../../text/wording";
import { countedSubject, unlessBot, WRITTEN_BY_GIT } from "./subject";

const minLength = integer("commit.subject_min_length", 5, "The shortest subject, in characters; 0 is no limit.");

export const subjectMinLength = messageRule({
  id: "CC005",
  name: "subject_min_length",
  appliesTo: ["commit", "title"],
  isAboutWording: true,
  isObvious: true,
  options: [minLength],
  docs: { why: "A word or two cannot say what changed.", bad: "oops", good: "fix: close the socket" },
  ofSubject: true,
  enabled: (policy) => policy.get(minLength) > 0,
  asks: (policy) => `Give the subject at least ${plural(policy.get(minLength), "character")}.`,
  check(facts, policy) {
    if (facts.message.kind !== "plain") return WRITTEN_BY_GIT;
    const least = policy.get(minLength);
    const { subject } = facts.message;
    const suffix = subject.indexOf(" (#");
    // A character has at most two units. Counting every subject would add 4% to the judging of a range.
    if ((suffix < 0 ? subject.length : suffix) >= 2 * least) return undefined;
    const length = lengthOf(countedSubject(facts.message));
    if (length >= least) return undefined;
    return unlessBot(facts, {
      error: `The subject has ${plural(length, "character")}; the minimum is ${least}.`,
      suggest: `Say what changed in at least ${least} characters.`,
    });
  },
});
