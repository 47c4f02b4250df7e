import { type CompletionItem, CompletionItemKind, type Position } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { Source } from "../../core/message/source";
import { aiAttribution, disclosureTrailers } from "../../core/rules/ai/options";
import { messagePattern } from "../../core/rules/message/format";
import { NOT_IN_SCOPE } from "../../core/rules/message/format-header";
import { signOffOf } from "../../core/rules/message/sign-off";
import { commitTypes, conventionalCommits } from "../../core/rules/message/subject";
import { plural } from "../../core/text";
import { meaningOfType } from "../../core/words/type-model";
import { type Context, configuredAuthor } from "../../host/context";
import { historyOf } from "../../host/git/history";
import { inOrder, lineAround, rangeOf } from "../feature";

const MAX_PEOPLE = 15;

interface Offer extends CompletionItem {
  readonly newText: string;
}

/** What to offer, and how many characters before and after the cursor it replaces. */
interface Offers {
  readonly offers: readonly Offer[];
  readonly back: number;
  readonly forward: number;
}

async function typeOffers({ place, policy }: Context, typed: string, after: string): Promise<Offers> {
  const rest = /^[\w-]*(?=[(!:])/.exec(after)?.[0];
  const ranked = (await historyOf(place)).typeModel.rank(after, policy.get(commitTypes).words);
  const separator = rest !== undefined ? "" : after.startsWith(" ") ? ":" : ": ";
  const offers = ranked.map((label) => ({
    label,
    kind: CompletionItemKind.Keyword,
    detail: meaningOfType(label) ?? "Allowed by this repository",
    newText: label + separator,
  }));
  return { offers, back: typed.length, forward: rest?.length ?? 0 };
}

async function scopeOffers({ place }: Context, typed: string, after: string): Promise<Offers> {
  const rest = /^[^\s()]*(?=\))/.exec(after)?.[0];
  const closing = rest !== undefined ? "" : /^!?:/.test(after) ? ")" : "): ";
  const offers = (await historyOf(place)).scopes
    .filter(([scope]) => !NOT_IN_SCOPE.test(scope))
    .map(([label, count]) => ({
      label,
      kind: CompletionItemKind.Module,
      detail: plural(count, "recent commit"),
      newText: label + closing,
    }));
  return { offers, back: typed.length, forward: rest?.length ?? 0 };
}

async function trailerOffers({ place, policy }: Context, typed: string): Promise<Offers> {
  const author = configuredAuthor(place);
  const signOff = signOffOf(author);
  const others = (await historyOf(place)).people
    .filter((person) => !person.endsWith(`<${author.email}>`))
    .slice(0, MAX_PEOPLE);
  const keys = policy.get(aiAttribution) === "forbid" ? [] : policy.get(disclosureTrailers);
  const offer = (label: string, detail: string, newText = label): Offer => ({
    label,
    detail,
    newText,
    kind: CompletionItemKind.Reference,
  });
  const offers = [
    ...(signOff ? [offer(signOff, "Your sign-off")] : []),
    ...others.map((person) => offer(`Co-authored-by: ${person}`, "From recent commits")),
    ...keys.map((key) => ({ ...offer(key, "Discloses an AI tool", `${key}: `), kind: CompletionItemKind.Property })),
  ];
  return { offers, back: typed.length, forward: 0 };
}

async function offersAt(
  context: Context,
  isSubject: boolean,
  before: string,
  after: string,
): Promise<Offers | undefined> {
  const { policy } = context;
  if (!isSubject) return /^[\w-]*(?:: ?[^<(]*)?$/.test(before) && !after ? trailerOffers(context, before) : undefined;
  if (!policy.get(conventionalCommits)) return undefined;
  const scope = /^[\w-]+\(([^()\s]*)$/.exec(before)?.[1];
  if (scope !== undefined) return scopeOffers(context, scope, after);
  return /^[\w-]*$/.test(before) && !policy.get(messagePattern) ? typeOffers(context, before, after) : undefined;
}

export async function messageCompletions(
  document: TextDocument,
  position: Position,
  context: Context,
  { comment, head }: Source,
): Promise<CompletionItem[]> {
  const { before, after, offset } = lineAround(document, position);
  if (offset > head.length) return [];
  const isSubject = !new Source(head.slice(0, offset - before.length), comment).text;
  const found = await offersAt(context, isSubject, before, after);
  if (!found) return [];
  const range = rangeOf(document, { start: offset - found.back, end: offset + found.forward });
  return inOrder(found.offers.map(({ newText, ...item }) => ({ ...item, textEdit: { range, newText } })));
}
