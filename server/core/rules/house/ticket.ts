import { BadValue, flag, type Option, parseString, textKey } from "../../config/option";
import type { MessageFacts } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import { type Fault, type Repair, skip } from "../../engine/rule";
import { trim } from "../../text/characters";
import { replace } from "../../text/spans";
import { quote } from "../../text/wording";
import { isReadable, WRITTEN_BY_GIT } from "../message/subject";
import { BY_BOT, forTypes, houseRule, UNREAD_HEADER, whenType } from "./common";
import { type FoundTicket, onlySure, ticketIds, withTicket } from "./tickets";

export const requireTicket = forTypes(
  "house.require_ticket",
  "",
  "Require a ticket id somewhere in the message: always, or for these types. Unset, only a `header` with `{ticket}` requires one.",
);

const ofApp = { isFileOnly: true, ifUnusable: "the default holds" };
const jiraRequired: Option<boolean> = {
  ...flag("jira.required", false, "Require a ticket id in every message, merges too."),
  ...ofApp,
};
const jiraSuggestion: Option<string> = {
  ...textKey("jira.suggestion", "What to tell someone whose message has none."),
  ...ofApp,
};
const jiraPattern: Option<(text: string) => boolean> = {
  ...textKey("jira.pattern", "A JavaScript pattern for the id, which may match anywhere."),
  ...ofApp,
  fallback: "[A-Z]+-\\d+",
  parse(raw, { timeLimit }) {
    const source = parseString(raw);
    try {
      const expression = new RegExp(source);
      return (text) => timeLimit("jira.pattern", () => expression.test(text));
    } catch {
      throw new BadValue("must be a JavaScript pattern");
    }
  },
};

const isAsApp = (policy: Policy): boolean => policy.get(requireTicket) === undefined && policy.get(jiraRequired);

/** The App's pattern holds only where `[house]` has none. */
const usesAppPattern = (policy: Policy): boolean => policy.get(jiraRequired) && !policy.settings.get(ticketIds)?.raw;

function wanted(policy: Policy): string {
  const own = usesAppPattern(policy) ? policy.settings.get(jiraPattern) : undefined;
  return `a ticket id ${own?.layer ? `that matches ${quote(String(own.raw), 200)}` : policy.get(ticketIds)}`;
}

const hasTicket = (text: string, policy: Policy): boolean =>
  usesAppPattern(policy) ? policy.get(jiraPattern)(text) : policy.get(ticketIds).in(text).length > 0;

function missing(facts: MessageFacts, policy: Policy): Fault {
  const { message, around, title } = facts;
  const tickets = policy.get(ticketIds);
  // The App's pattern is the team's own, and so says that an id in small letters is one.
  const usable = (found: FoundTicket[]): FoundTicket[] =>
    found
      .filter(({ id }) => hasTicket(id, policy))
      .map((each) =>
        usesAppPattern(policy) && policy.settings.get(jiraPattern)?.layer ? { ...each, isSure: true } : each,
      );
  const [miscased, ofBranch] = [usable(tickets.meantIn(message.text)), usable(tickets.ofBranch(around?.branch))];
  const recase = (found: FoundTicket): Repair => ({
    title: `Change to "${found.id}"`,
    text: replace(message.text, found, found.id),
  });
  const [written, own] = [miscased.find(({ isSure }) => isSure), onlySure(ofBranch)];
  const where = title
    ? "to the title or the description"
    : `in a last line, as in ${quote(`Refs: ${ofBranch[0]?.id ?? (usesAppPattern(policy) ? "ID" : (tickets.example ?? "ID"))}`)}`;
  return {
    error: written
      ? `The ticket id ${quote(written.text)} must be written ${quote(written.id)}.`
      : `The ${title ? "title" : "message"} needs ${wanted(policy)}${whenType(policy.get(requireTicket))}.`,
    suggest: trim(
      `${policy.get(jiraSuggestion)} ${written ? "Correct its case." : `Add the id of this work's ticket ${where}.`}`,
    ),
    spans: written && [written],
    fix: () => (written ? recase(written) : own && withTicket(facts, own.id)),
    choices: () => [...ofBranch.map(({ id }) => withTicket(facts, id)), ...miscased.map(recase)],
  };
}

export const ticketRequired = houseRule({
  id: "HR002",
  name: "ticket",
  options: [requireTicket, ticketIds, jiraRequired, jiraPattern, jiraSuggestion],
  docs: {
    why: "A ticket's id links a commit to the reason for it. A pull request's title may leave it to the description.",
    bad: "fix: keep the total",
    good: "fix: keep the total\n\nRefs: SHOP-12",
    repair: "Fixes the id's case, or adds the one id that the branch's name holds. Offers each, if it holds several.",
  },
  enabled: (policy) => Boolean(policy.get(requireTicket)) || isAsApp(policy),
  needs: () => ({ branch: true }),
  asks: (policy) =>
    `Name ${wanted(policy)}${whenType(policy.get(requireTicket))}, as in a \`Refs:\` trailer. Take it from the branch's name or from the user; never make one up.`,
  check(facts, policy) {
    const { message, header, title } = facts;
    const required = policy.get(requireTicket);
    if (message.kind !== "plain" && !isAsApp(policy)) return WRITTEN_BY_GIT;
    if (facts.byBot) return BY_BOT;
    if (typeof required === "object") {
      if (!header.type || !isReadable(header, policy)) return UNREAD_HEADER;
      if (!required.includes(header.type.text)) return undefined;
    }
    if (hasTicket(message.text, policy) || (title?.description && hasTicket(title.description, policy)))
      return undefined;
    return title && title.description === undefined
      ? skip("The id may be in the description, which is unknown.")
      : missing(facts, policy);
  },
});
