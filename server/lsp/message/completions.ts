import { type CompletionItem, CompletionItemKind, type Position } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { Source } from "../../core/message/source";
import type { Span } from "../../core/text/spans";
import { type Context, suggestParts, suggestTrailers } from "../../operations/api";
import { inOrder, rangeOf, textAround } from "../feature";

/** What to offer, and the part of the line that it replaces. */
interface Items extends Span {
  readonly items: readonly (CompletionItem & { readonly newText: string })[];
}

async function trailerItems(context: Context, end: number): Promise<Items> {
  const { lines, keys } = await suggestTrailers(context);
  const items = [
    ...lines.map((line) => ({ ...line, kind: CompletionItemKind.Reference, newText: line.label })),
    ...keys.map((key) => ({ ...key, kind: CompletionItemKind.Property, newText: `${key.label}: ` })),
  ];
  return { items, start: 0, end };
}

async function itemsAt(
  context: Context,
  isSubject: boolean,
  before: string,
  after: string,
): Promise<Items | undefined> {
  if (!isSubject)
    return /^[\w-]*(?:: ?[^<(]*)?$/.test(before) && !after ? trailerItems(context, before.length) : undefined;
  const slot = context.policy.form.partAt(before + after, before.length);
  if (!slot) return undefined;
  const kind = slot.part === "type" ? CompletionItemKind.Keyword : CompletionItemKind.Module;
  return { ...slot, items: (await suggestParts(context, slot)).map((item) => ({ ...item, kind })) };
}

export async function messageCompletions(
  document: TextDocument,
  position: Position,
  context: Context,
  { comment, head }: Source,
): Promise<CompletionItem[]> {
  const { before, after, offset } = textAround(document, position);
  if (offset > head.length) return [];
  const isSubject = !new Source(head.slice(0, offset - before.length), comment).text;
  const found = await itemsAt(context, isSubject, before, after);
  if (!found) return [];
  const lineStart = offset - before.length;
  const range = rangeOf(document, { start: lineStart + found.start, end: lineStart + found.end });
  return inOrder(found.items.map(({ newText, ...item }) => ({ ...item, textEdit: { range, newText } })));
}
