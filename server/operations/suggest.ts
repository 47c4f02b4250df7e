// What to offer while a message is typed, likeliest first.

import { holdsFor } from "../core/config/option";
import { signOffOf } from "../core/git/identity";
import type { Slot } from "../core/message/header";
import { emojiOfType } from "../core/message/symbols";
import { aiAttribution, disclosureTrailers } from "../core/rules/ai/options";
import { likelyScopes, listedScopes, listsScopes, requireScope } from "../core/rules/house/listed-scopes";
import { ticketIds } from "../core/rules/house/tickets";
import { offeredTypes } from "../core/rules/message/format";
import { scopesOfPattern } from "../core/rules/message/format/pattern-words";
import { asksForForm, messagePattern } from "../core/rules/message/subject";
import { KNOWN_TYPES, meaningOfType } from "../core/suggest/known-types";
import type { Work } from "../core/suggest/work";
import { distinct } from "../core/text/lists";
import { plural } from "../core/text/wording";
import { pastOf } from "../host/git/evidence";
import { type Context, configuredAuthor } from "./context";
import { draftEvidence } from "./draft";
import { surroundingsOf } from "./surroundings";

const MAX_PEOPLE = 15;

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  readonly needsScope?: boolean;
}

async function suggestTypes(context: Context, known: Partial<Work>): Promise<Suggestion[]> {
  const custom = context.policy.get(messagePattern);
  return (await draftEvidence(context)).rankTypes(known, offeredTypes(context.policy)).map((label) => ({
    label,
    detail: meaningOfType(label) ?? "Allowed by this repository",
    needsScope: custom
      ? !scopesOfPattern(custom, context.policy.form, label, [""]).includes("")
      : holdsFor(context.policy.get(requireScope), label),
  }));
}

async function suggestScopes(context: Context, type: string, description: string): Promise<Suggestion[]> {
  const { policy } = context;
  const custom = policy.get(messagePattern);
  if (!custom && !asksForForm(policy)) return [];
  const [evidence, around] = await Promise.all([draftEvidence(context), surroundingsOf(context)]);
  if (listsScopes(policy)) {
    const listed = listedScopes(policy, around);
    const likely = likelyScopes({ type, description }, policy, { around, evidence });
    return distinct([...likely, ...listed.keys()]).map((label) => ({ label, detail: listed.get(label) ?? "" }));
  }
  const ranked = evidence.rankScopes({ type, description });
  return (custom ? scopesOfPattern(custom, policy.form, type, ranked) : ranked).map((label) => {
    const count = evidence.history.scopeCounts().get(label);
    return {
      label,
      detail: count ? plural(count, "recent commit") : ranked.includes(label) ? "From the changed paths" : "",
    };
  });
}

async function suggestTickets(context: Context): Promise<Suggestion[]> {
  const ids = context.policy.get(ticketIds).ofBranch((await surroundingsOf(context))?.branch);
  return ids.map(({ id }) => ({ label: id, detail: "From the branch's name" }));
}

async function suggestEmoji(context: Context, known: Partial<Work>): Promise<Suggestion[]> {
  const types = (await draftEvidence(context)).rankTypes(known, [...KNOWN_TYPES.keys()]);
  return types.flatMap((type) => {
    const label = emojiOfType(type);
    return label ? { label, detail: meaningOfType(type) ?? "" } : [];
  });
}

/** For the part of a header that a cursor is in. */
export async function suggestParts(
  context: Context,
  { part, known, fill }: Slot,
): Promise<(Suggestion & { readonly newText: string })[]> {
  const suggest = {
    type: () => suggestTypes(context, known),
    scope: () => suggestScopes(context, known.type ?? "", known.description ?? ""),
    ticket: () => suggestTickets(context),
    emoji: () => suggestEmoji(context, known),
  };
  const found = await suggest[part]();
  return found.map(({ label, detail, needsScope = false }) => ({ label, detail, newText: fill(label, needsScope) }));
}

/** Whole lines, and the keys that disclose a tool. */
export async function suggestTrailers(context: Context): Promise<{ lines: Suggestion[]; keys: Suggestion[] }> {
  const { place, policy } = context;
  const author = configuredAuthor(place);
  const signOff = signOffOf(author);
  const others = (await pastOf(context)).history.people.filter((person) => !person.endsWith(`<${author.email}>`));
  const keys = policy.get(aiAttribution) === "forbid" ? [] : policy.get(disclosureTrailers);
  return {
    lines: [
      ...(await suggestTickets(context)).map(({ label, detail }) => ({ label: `Refs: ${label}`, detail })),
      ...(signOff ? [{ label: signOff, detail: "Your sign-off" }] : []),
      ...others
        .slice(0, MAX_PEOPLE)
        .map((person) => ({ label: `Co-authored-by: ${person}`, detail: "From recent commits" })),
    ],
    keys: keys.map((label) => ({ label, detail: "Discloses an AI tool" })),
  };
}
