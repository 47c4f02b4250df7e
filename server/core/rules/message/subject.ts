// What the rules about the subject share.

import { LOOSENS } from "../../config/general";
import { BadValue, flag, type Option, parseString, pattern, patternList, textKey } from "../../config/option";
import type { MessageFacts } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import { type Fault, type Skip, skip } from "../../engine/rule";
import type { Header } from "../../message/header";
import type { Message } from "../../message/message";
import { templateFault } from "../../message/template";
import { once } from "../../text/memoize";

export const conventionalCommits = flag("commit.conventional_commits", true, "Require `type(scope)!: description`.");

export const commitTypes = patternList(
  "commit.allow_commit_types",
  ["feat", "fix", "docs", "style", "refactor", "test", "chore", "perf", "build", "ci", "revert"],
  "The types that may open a subject. Each is a pattern.",
);

export const messagePattern = pattern(
  "commit.message_pattern",
  "",
  "A pattern that the whole message must match, in place of Conventional Commits.",
);

export const headerTemplate: Option<string> = {
  ...textKey(
    "house.header",
    `The subject's form, from {type}, {scope}, {ticket}, {emoji} and {description}; all else is literal. ${LOOSENS}`,
  ),
  values: [
    "{type}({scope}): {description}",
    "{ticket} {type}({scope}): {description}",
    "[{ticket}] {description}",
    "{emoji} {description}",
    "{scope}: {description}",
  ],
  parse(raw) {
    const source = parseString(raw);
    const fault = source && templateFault(source);
    if (fault) throw new BadValue(fault);
    return source;
  },
  conflict: (get) =>
    Boolean(get(headerTemplate) && get(messagePattern)) && "`message_pattern` gives the subject's form already",
};

export const asksForForm = (policy: Policy): boolean =>
  policy.get(conventionalCommits) || policy.get(headerTemplate) !== "";

/** A header that CC001 does not take is no basis for another rule. */
export const isReadable = (header: Header, policy: Policy): boolean =>
  header.isAskedFor || !asksForForm(policy) || policy.get(messagePattern) !== undefined;

export const WRITTEN_BY_GIT = skip("Git or a forge wrote this subject.");

/** Whether the wording is git's. A revert's is judged all the same. */
export const hasGitWording = ({ kind }: Message): boolean => kind === "merge" || kind === "autosquash";

export const unlessBot = ({ byBot }: MessageFacts, fault: Fault): Fault | Skip =>
  byBot ? skip("A dependency bot wrote this message, and its length cannot be set.") : fault;

/** Where the rules about wording start to read. */
export const wordingStart = ({ isAskedFor, description }: Header): number => (isAskedFor ? description.start : 0);

const suffix = once(() => /^ \(#\p{Nd}+\)$/u);

/** The subject without the ` (#12)` suffixes that a forge adds. */
export function countedSubject({ subject }: Message): string {
  let end = subject.length;
  while (subject[end - 1] === ")") {
    const start = subject.lastIndexOf(" (#", end - 1);
    if (start < 0 || !suffix().test(subject.slice(start, end))) break;
    end = start;
  }
  return subject.slice(0, end);
}
