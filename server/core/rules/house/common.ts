// What the house rules share.

import { PACKAGE_NAME } from "../../base/about";
import { BadValue, type Option, type ParseContext, parseList, type Some } from "../../config/option";
import { type MessageRule, messageRule, skip } from "../../engine/rule";
import { quote } from "../../text/wording";
import { commitTypes } from "../message/subject";

/** True, false, or the types for which something is needed. */
export function forTypes(path: string, fallback: false | "", doc: string): Option<Some> {
  const parse = (raw: unknown, { get }: ParseContext): Some => {
    if (raw === "") return undefined;
    if (typeof raw === "boolean") return raw;
    if (typeof raw !== "string" && !Array.isArray(raw)) throw new BadValue("must be true, false or a list of types");
    const types = parseList(raw);
    const index = types.findIndex((type) => !get(commitTypes).allows(type));
    if (index >= 0)
      throw new BadValue(
        `must list allowed types, and ${quote(types[index] ?? "")} is not in \`allow_commit_types\``,
        index,
      );
    return types.length ? types : false;
  };
  return { path, kind: "some", fallback, doc, values: commitTypes.values, parse };
}

/** Completes a sentence on what is needed. */
export const whenType = (some: Some): string =>
  typeof some === "object" ? ` when the type is ${some.join(" or ")}` : "";

export const UNREAD_HEADER = skip("The subject's header cannot be read.");
export const BY_BOT = skip("A dependency bot wrote this message.");

export const houseRule = (rule: Omit<MessageRule, "judges" | "value" | "appliesTo">): MessageRule =>
  messageRule({
    appliesTo: ["commit", "title"],
    isAboutWording: true,
    page: `${PACKAGE_NAME}/docs/rules.md#${rule.id.toLowerCase()}-${rule.name}`,
    ...rule,
  });
