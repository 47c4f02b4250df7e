import { flag, type Option } from "../../config/option";
import type { Repair } from "../../engine/rule";
import { noHeader } from "../../message/header";
import { advance } from "../../text/characters";
import { replace } from "../../text/spans";
import { isVerbOfChange } from "../../text/verbs";
import { quote } from "../../text/wording";
import { capitalized, isCapital } from "../message/capitalized";
import { lowerOpener } from "../message/format/choices";
import { withAside } from "../message/format/scope-forms";
import { isReadable, WRITTEN_BY_GIT } from "../message/subject";
import { houseRule, UNREAD_HEADER } from "./common";
import { ticketIds } from "./tickets";

const lowerCase: Option<boolean> = {
  ...flag("house.lower_case", false, "Do not start the description with a capital letter."),
  conflict: (get) => get(lowerCase) && get(capitalized) && "`subject_capitalized` asks for the opposite",
};

export const startsInLowerCase = houseRule({
  id: "HR003",
  name: "lower_case",
  options: [lowerCase],
  docs: {
    why: "Subjects become changelog lines, which should look alike.",
    bad: "fix: Keep the total",
    good: "fix: keep the total",
    repair: "Lower-cases the letter, if the word has no other capital. Offers a name in backticks.",
  },
  ofSubject: true,
  enabled: (policy) => policy.get(lowerCase),
  asks: () => "Start the description with a small letter.",
  check({ message, header }, policy) {
    if (message.kind !== "plain") return WRITTEN_BY_GIT;
    if (!isReadable(header, policy)) return UNREAD_HEADER;
    const { start, text } =
      header.isExact || header.isAskedFor ? header.description : noHeader(message.subject).description;
    if (!isCapital(text)) return undefined;
    const word = /^\S*?(?=[.,:;!?]*(?:\s|$))/.exec(text)?.[0] ?? text;
    const first = word.slice(0, advance(word, 0, 1));
    const isName = word.slice(first.length) !== word.slice(first.length).toLowerCase() || word === "I";
    const change = (to: string): Repair => ({
      title: `Change to "${to}"`,
      text: replace(message.text, { start, end: start + word.length }, to),
    });
    const small = word.toLowerCase();
    const rest = lowerOpener(text.slice(word.length).replace(/^:? */, ""));
    const moved = {
      title: "Move the ticket to the end",
      text: replace(message.text, { start, end: start + text.length }, withAside(rest, `(${word})`)),
      marker: [{ start, end: start + text.length - rest.length }],
    };
    const isTicket = rest !== "" && policy.get(ticketIds).in(word)[0]?.text === word;
    return {
      error: `The description starts with the capital letter ${quote(first)}.`,
      suggest: isName ? "Put a verb first, or put the name in backticks." : `Write ${quote(small)} for ${quote(word)}.`,
      spans: [{ start, end: start + first.length }],
      fix: () => (isName ? undefined : change(small)),
      choices: () => [
        ...(isTicket ? [moved] : []),
        ...(isVerbOfChange(small) ? [change(small)] : []),
        change(`\`${word}\``),
      ],
    };
  },
});
