import { toolsOf } from "../../ai/scan";
import { rewriteLines } from "../../message/message";
import { isStillMessage } from "../../message/trailers";
import { distinct, plural, quote } from "../../text";
import { messageRule } from "../rule";
import { aiAttribution } from "./options";

export const noAiAttribution = messageRule({
  id: "CC013",
  name: "ai_attribution",
  options: [aiAttribution],
  docs: {
    why: "Some projects accept no AI attribution in their history.",
    bad: "fix: close the socket\n\nCo-authored-by: Codex <codex@example.org>",
    good: "fix: close the socket",
    repair: "Deletes those lines.",
  },
  enabled: (policy) => policy.get(aiAttribution) === "forbid",
  asks: () => "Add no AI attribution: no tool as co-author or sign-off, no `Assisted-by`, no “Generated with” line.",
  value: () => "",
  check({ message }) {
    const marks = message.aiMarks;
    const [first] = marks;
    if (!first) return undefined;
    const tools = toolsOf(marks).join(", ");
    const spans = distinct(marks.map((mark) => mark.line));
    const others = spans.length > 1 ? `, and ${plural(spans.length - 1, "more line")} like it` : "";
    return {
      value: tools,
      error: `The message credits ${tools}, and this repository forbids AI attribution.`,
      suggest: `Delete the line with ${quote(first.text, 100)}${others}.`,
      spans,
      fix() {
        const text = rewriteLines(message.text, new Map(spans.map(({ start }) => [start, undefined])));
        return isStillMessage(message, text) ? { title: "Remove the AI attribution", text } : undefined;
      },
    };
  },
});
