// No repair may change what a message releases against its author's meaning.

import { mentionsOf } from "../message/breaking";
import type { HeaderForm } from "../message/header";
import type { Message } from "../message/message";
import { readByTools } from "../message/release";
import type { Token } from "../text/spans";

/** The first word, and the run of scopes, colons and `!` after it. A `!` that opens a word or an operator is no mark. */
const MARKS = /^[!！]?\[?([a-z]+)\]?((?:[ \t:：]|[(（[][^()（）[\]]{0,80}[)）\]]|[!！](?=[ :：(（[])){1,12})/i;

/** Whether the header has a `!`, even with its marks out of order. */
function isMarked(subject: string, form: HeaderForm): boolean {
  if (!/[!！]/.test(subject)) return false;
  const { isExact, breaking } = form.read(subject);
  if (isExact || breaking) return breaking;
  const [opening = "", word = ""] = MARKS.exec(subject) ?? [];
  return /^[!！]|[!！](?![=\w])/.test(opening) && form.types.words.includes(word.toLowerCase());
}

/** A team's header may have no place for a `!`. */
const hasPlaceForBang = (form: HeaderForm): boolean =>
  form.write({ type: "fix", scope: "", breaking: true, description: "x" }).includes("!");

export const losesBang = (before: Message, after: Message, form: HeaderForm): boolean =>
  before.subject !== after.subject &&
  isMarked(before.subject, form) &&
  !isMarked(after.subject, form) &&
  hasPlaceForBang(form);

const declaresBreak = (message: Message): boolean =>
  mentionsOf(message).some(({ sense, isNote }) => isNote && sense === "declares");

/** A footer that becomes the header's `!` is not lost. */
export const losesNote = (before: Message, after: Message, form: HeaderForm): boolean =>
  declaresBreak(before) && !declaresBreak(after) && !isMarked(after.subject, form);

/** Whether a line comes to start with what a release tool reads. One that a `\n` was hiding was meant to. */
export function addsReading(before: Message, gone: readonly Token[], come: readonly Token[]): boolean {
  const readings = come.flatMap(({ start, text }) => (start && readByTools(text)) || []);
  if (!readings.length) return false;
  const had = new Map<string | undefined, number>();
  for (const line of [...gone.map(({ text }) => text), ...before.text.split("\\n").slice(1)]) {
    const reading = readByTools(line.split("\n", 1).join(""));
    had.set(reading, (had.get(reading) ?? 0) + 1);
  }
  return readings.some((reading) => {
    const count = had.get(reading) ?? 0;
    had.set(reading, count - 1);
    return count < 1;
  });
}
