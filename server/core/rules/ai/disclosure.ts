// How a message stands under `ai_attribution = "disclose"`, and the one fix that CC014 to CC016 share.
import {
  type AiMark,
  type AiRole,
  findTrailers,
  isCoAuthorKey,
  isToolToReference,
  type Trailer,
  toolsOf,
  trailerLines,
} from "../../ai/scan";
import { GENERIC_AI } from "../../ai/tools";
import type { Policy } from "../../config/policy";
import { Message, rewriteLines } from "../../message/message";
import { withTrailers } from "../../message/trailers";
import { trim } from "../../text";
import type { Repair } from "../rule";
import { disclosurePattern, disclosureTrailers } from "./options";

export interface Disclosure {
  readonly malformed: readonly Trailer[];
  readonly hasValid: boolean;
  /** The marks that are not accepted disclosures. */
  readonly marks: readonly AiMark[];
}

export function readDisclosure(message: Message, policy: Policy): Disclosure {
  const accepted = findTrailers(message.text, trailerLines(policy.get(disclosureTrailers))).filter(
    ({ key, value }) => !isCoAuthorKey(key) || isToolToReference(value),
  );
  const pattern = policy.get(disclosurePattern);
  const malformed = accepted.filter(({ value }) => !value || pattern?.test(value) === false);
  const acceptedLines = new Set(accepted.map(({ line }) => line.start));
  const marks = message.aiMarks.filter(({ line }) => !acceptedLines.has(line.start));
  return { malformed, hasValid: accepted.length > malformed.length, marks };
}

export const inRoles = ({ marks }: Disclosure, ...roles: AiRole[]): AiMark[] =>
  roles.flatMap((role) => marks.filter((mark) => mark.role === role));

/** CC014's offenders. */
export function undisclosed(disclosure: Disclosure): readonly (AiMark | Trailer)[] {
  if (disclosure.malformed.length || disclosure.hasValid) return disclosure.malformed;
  return inRoles(disclosure, "co-author", "sign-off", "disclosure", "stamp");
}

function disclosedValue({ role, trailer, tool }: AiMark): string {
  const value = trailer?.value ?? "";
  return role === "disclosure" ? value : trim(value.split("<", 1)[0] ?? "") || tool;
}

function disclose(message: Message, disclosure: Disclosure, key: string): string | undefined {
  const claims = disclosure.marks.filter((mark) => mark.role !== "stamp");
  if (!claims.length) {
    const tools = toolsOf(disclosure.marks);
    if (tools.includes(GENERIC_AI.name)) return undefined;
    return withTrailers(
      message,
      tools.map((tool) => `${key}: ${tool}`),
    );
  }
  const written = new Set<string>();
  const lines = new Map<number, string | undefined>();
  for (const mark of claims) {
    const line = `${key}: ${disclosedValue(mark)}`;
    lines.set(mark.line.start, disclosure.hasValid || written.has(line) ? undefined : line);
    written.add(line);
  }
  return rewriteLines(message.text, lines);
}

export function disclosureFix(message: Message, disclosure: Disclosure, policy: Policy): Repair | undefined {
  const [key = ""] = policy.get(disclosureTrailers);
  const text = disclosure.malformed.length ? undefined : disclose(message, disclosure, key);
  if (!text) return undefined;
  const after = readDisclosure(new Message(text), policy);
  if (undisclosed(after).length || inRoles(after, "co-author", "sign-off").length) return undefined;
  return { title: disclosure.hasValid ? "Keep only the disclosure" : `Disclose the tool with "${key}:"`, text };
}
