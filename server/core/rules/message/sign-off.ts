import { findTrailers, trailerLines } from "../../ai/scan";
import { flag } from "../../config/option";
import type { Message } from "../../message/message";
import { withTrailers } from "../../message/trailers";
import { quote } from "../../text";
import { type Identity, messageRule } from "../rule";

const requireSignOff = flag("commit.require_signed_off_by", false, "Require a `Signed-off-by: Name <email>` line.");

const SIGN_OFF_LINES = trailerLines(["signed-off-by"]);

function isSignedOff({ text }: Message): boolean {
  return findTrailers(text, SIGN_OFF_LINES).some(({ text: line, value }) => {
    const open = value.indexOf("<");
    const hasAddress = open > 0 && value.endsWith(">") && value.slice(open + 2, -2).includes("@");
    return hasAddress && line["signed-off-by".length] === ":";
  });
}

export const signOffOf = ({ name, email }: Identity): string | undefined =>
  name && email ? `Signed-off-by: ${name} <${email}>` : undefined;

export const signedOff = messageRule({
  id: "CC012",
  name: "require_signed_off_by",
  options: [requireSignOff],
  docs: {
    why: "A sign-off certifies that the author may contribute the change.",
    bad: "fix: close the socket",
    good: "fix: close the socket\n\nSigned-off-by: Dana Lee <dana@example.com>",
    repair: "Adds the author's sign-off, if git knows their name and email.",
  },
  enabled: (policy) => policy.get(requireSignOff),
  asks: () => "End with the author's `Signed-off-by: Name <email>` line (`git commit -s` adds it).",
  check({ message, author }) {
    if (isSignedOff(message)) return undefined;
    const own = signOffOf(author);
    return {
      error: "The message has no `Signed-off-by: Name <email>` line.",
      suggest: `Add ${quote(own ?? "Signed-off-by: Your Name <you@example.com>", 200)} as the last line, or commit with \`git commit -s\`.`,
      fix: () => (own ? { title: "Add the sign-off", text: withTrailers(message, [own]) } : undefined),
    };
  },
});
