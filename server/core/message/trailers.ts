import { firstLine, trim, WORD } from "../text";
import type { Message } from "./message";

const KEY_AND_COLON = new RegExp(`^(\\p{L}[${WORD}\\-]*)[ \\t]*:`, "u");
const CO_AUTHOR = /Co-authored-by:(?<=(?:^|\n)Co-authored-by:)([^<\n]*)/g;
const ONE_WORD_KEYS = /^(?:fixes|closes|resolves|refs|link|cc|bug)$/i;

export function isTrailerLine(line: string): boolean {
  const key = line.includes(":") ? KEY_AND_COLON.exec(trim(line))?.[1] : undefined;
  return key !== undefined && (key.slice(0, -1).includes("-") || ONE_WORD_KEYS.test(key));
}

/** Whether a fix that removes text leaves a message: something, and not a trailer where the subject was. */
export function isStillMessage({ paragraphs }: Message, fixed: string): boolean {
  const subject = firstLine(fixed);
  return (
    subject !== "" &&
    !(isTrailerLine(subject) && paragraphs.some((lines) => lines.some(({ text }) => trim(text) === trim(subject))))
  );
}

/** Adds trailer lines to the closing block of `Key: value` lines, or opens one. */
export function withTrailers(message: Message, trailers: readonly string[]): string {
  const joins = message.closingParagraph?.every((line) => /^[A-Za-z][\w-]*:[ \t]+\S/.test(line.text));
  return `${message.text}${joins ? "\n" : "\n\n"}${trailers.join("\n")}`;
}

/** The names on `Co-authored-by:` lines, in this very case. */
export function coAuthorNames(text: string): string[] {
  const names: string[] = [];
  for (let found = CO_AUTHOR.exec(text); found; found = CO_AUTHOR.exec(text)) names.push(trim(found[1] ?? ""));
  return names;
}
