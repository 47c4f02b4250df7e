import { holdsFor } from "../../config/option";
import type { MessageFacts } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import type { Fault, Repair } from "../../engine/rule";
import { type Header, partsOf } from "../../message/header";
import { Message } from "../../message/message";
import { distinct } from "../../text/lists";
import { misspeltType } from "../../text/near";
import { type Token, tokensOf } from "../../text/spans";
import { quote } from "../../text/wording";
import { isReadable, WRITTEN_BY_GIT } from "../message/subject";
import { BY_BOT, houseRule, UNREAD_HEADER, whenType } from "./common";
import {
  isListed,
  likelyScopes,
  listedScopes,
  listsScopes,
  requireScope,
  scopeList,
  scopesFrom,
  scopesOfPaths,
} from "./listed-scopes";
import { ticketIds, withTicket } from "./tickets";

const MAX_NAMED = 40;
const MAX_CHOICES = 4;

const scopesIn = ({ scope }: Header): Token[] =>
  scope
    ? tokensOf(scope.text, /[^,\s](?:[^,]*[^,\s])?/g).map(({ start, end, text }) => ({
        start: scope.start + start,
        end: scope.start + end,
        text,
      }))
    : [];

const named = (scopes: readonly string[]): string =>
  scopes.slice(0, MAX_NAMED).join(", ") + (scopes.length > MAX_NAMED ? ` and ${scopes.length - MAX_NAMED} more` : "");

function asks(policy: Policy): string {
  const required = policy.get(requireScope);
  const listed = [...policy.get(scopeList)].map(([name, description]) =>
    description ? `${name} (${description})` : name,
  );
  const globs = policy.get(scopesFrom).map(({ source }) => quote(source));
  const kinds = [
    listed.length && `one of ${named(listed)}`,
    globs.length && `the name of a folder in ${globs.join(" or ")}`,
  ];
  const which = kinds.filter(Boolean).join(", or ");
  const need = required ? `Give a scope${whenType(required)}.` : "A scope is optional.";
  return which ? `${need} It must be ${which}.` : need;
}

/** The message with other scopes. A ticket that stood for one is kept. */
function withScopes(facts: MessageFacts, policy: Policy, scopes: readonly string[]): Repair {
  const { message, header } = facts;
  const scope = distinct(scopes.filter(Boolean)).join(header.scope?.text.includes(", ") ? ", " : ",");
  const text = policy.form.write({ ...partsOf(header), scope }) + message.belowSubject;
  const ids = policy
    .get(ticketIds)
    .in(header.scope?.text ?? "")
    .flatMap((id) => (text.includes(id.text) ? [] : id.text));
  return {
    title: `${scope ? `Use the scope "${scope}"` : "Leave the scope out"}${ids.length ? ", and move the ticket" : ""}`,
    text: ids.length ? withTicket({ ...facts, message: new Message(text) }, ids.join(", ")).text : text,
    marker: header.scope && [{ start: Math.max(0, header.scope.start - 1), end: header.scope.end + 1 }],
  };
}

function missing(facts: MessageFacts, policy: Policy): Fault {
  const listed = [...listedScopes(policy, facts.around).keys()];
  const likely = (): string[] =>
    distinct([...likelyScopes(partsOf(facts.header), policy, facts), ...(listed.length <= 3 ? listed : [])]);
  return {
    error: `The subject needs a scope${whenType(policy.get(requireScope))}.${listed.length ? ` The scopes are ${named(listed)}.` : ""}`,
    suggest: `Write it as ${quote(policy.form.write({ ...partsOf(facts.header), scope: "scope", description: "…" }))}.`,
    spans: facts.header.type && [facts.header.type],
    choices: () =>
      likely()
        .slice(0, MAX_CHOICES)
        .map((scope) => withScopes(facts, policy, [scope])),
    needsEvidence: true,
  };
}

function unlisted(facts: MessageFacts, policy: Policy, bad: readonly Token[]): Fault {
  const { header, evidence } = facts;
  const listed = [...listedScopes(policy, facts.around).keys()];
  const given = scopesIn(header);
  const isOptional = given.length > bad.length || !holdsFor(policy.get(requireScope), header.type?.text);
  const recased = (scope: string): string[] => listed.filter((each) => each.toLowerCase() === scope.toLowerCase());
  const optionsFor = (scope: string): string[] =>
    distinct([
      ...recased(scope),
      ...[misspeltType(scope, listed) ?? []].flat(),
      ...listed
        .filter((each) => scope.toLowerCase().startsWith(each.toLowerCase()))
        .sort((a, b) => b.length - a.length)
        .slice(0, 1),
      ...scopesOfPaths(listed, evidence).slice(0, 2),
      ...(isOptional ? [""] : [...likelyScopes(partsOf(header), policy, facts), ...(listed.length <= 3 ? listed : [])]),
    ]);
  const replacing = (pick: (scope: string) => string | undefined): Repair | undefined => {
    const scopes = given.map(({ text }) => (bad.some((token) => token.text === text) ? pick(text) : text));
    return scopes.every((scope) => scope !== undefined) ? withScopes(facts, policy, scopes) : undefined;
  };
  const sure = replacing((scope) => (recased(scope).length === 1 ? recased(scope)[0] : undefined));
  const ranks = Array.from({ length: MAX_CHOICES }, (_, rank) => rank);
  return {
    error: `${quote(bad[0]?.text ?? "")} is not an allowed scope. The scopes are ${named(listed)}.`,
    suggest: `Use one of those${isOptional ? ", or leave it out" : ""}.`,
    spans: bad,
    fix: () => sure,
    choices: () =>
      ranks.flatMap((rank) => replacing((scope) => optionsFor(scope)[rank] ?? optionsFor(scope).at(-1)) ?? []),
    needsEvidence: !sure,
  };
}

export const listedScope = houseRule({
  id: "HR001",
  name: "scope",
  options: [scopeList, scopesFrom, requireScope],
  docs: {
    why: "A changelog is grouped by scope, so each part of a project needs one name.",
    bad: "fix(basket): keep the total",
    good: "fix(cart): keep the total",
    repair:
      "Fixes a scope's case. Offers a listed scope that is spelt nearly so, or that the changed paths name, and no scope.",
  },
  ofSubject: true,
  enabled: (policy) => listsScopes(policy) || Boolean(policy.get(requireScope)),
  needs: (policy) => ({ folders: policy.get(scopesFrom), paths: policy.get(scopesFrom).length > 0 }),
  asks,
  check(facts, policy) {
    const { message, header, around } = facts;
    if (message.kind !== "plain") return WRITTEN_BY_GIT;
    if (facts.byBot) return BY_BOT;
    if (!header.isExact || !isReadable(header, policy)) return UNREAD_HEADER;
    const given = scopesIn(header);
    if (!given.length)
      return holdsFor(policy.get(requireScope), header.type?.text) ? missing(facts, policy) : undefined;
    const bad = listsScopes(policy) ? given.filter(({ text }) => !isListed(text, policy, around)) : [];
    if (!bad.length) return undefined;
    if (policy.get(scopeList).size || around?.folders?.length) return unlisted(facts, policy, bad);
    return { reason: "`house.scopes_from` matches no folder, so the scope was not checked.", isGap: true };
  },
});
