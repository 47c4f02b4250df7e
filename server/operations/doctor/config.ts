// The config and its parent.
import { asCheckError, CheckError, ConfigError } from "../../core/base/errors";
import { inheritFrom } from "../../core/config/general";
import type { Notice } from "../../core/config/settings";
import type { Policy } from "../../core/engine/policy";
import { plural, quote } from "../../core/text/wording";
import { openContext, type Where } from "../context";
import { createPolicy } from "../init";
import { importNotices, reimportPolicy } from "../reimport";
import { broken, byHand, type Item, off, ok, type Remedy, type Site, type Standing } from "./item";

const isOfParent = ({ setting }: Notice): boolean => setting === inheritFrom.path;
const sentences = (notices: readonly Notice[]): string[] => notices.map(({ message }) => message);

export const creatingPolicy = ({ own, where }: Site): Remedy => ({
  label: "Create Policy",
  command: own("init"),
  apply: async () => ({ summary: `Created cchk.toml. ${(await createPolicy(where)).summary}` }),
});

/** A config below the root is in force only for a command that starts there. */
async function passedOver(asked: Where): Promise<string[]> {
  const context = await openContext(asked).catch(asCheckError);
  return "policy" in context ? sentences(context.policy.notices.filter(({ setting }) => setting === "config")) : [];
}

async function ownStanding(site: Site, policy: Policy, asked: Where): Promise<Standing> {
  const { file, overridden } = policy.source;
  const faults = sentences(policy.notices.filter((notice) => !isOfParent(notice)));
  const remarks = [
    ...(overridden ? ["`CCHK_*` variables override some keys here."] : []),
    ...(await passedOver(asked)),
  ];
  const told = (first: string, more: readonly string[]): string => [first, ...more, ...remarks].join(" ");
  if (!file) return off(told("There is no cchk.toml, so the defaults apply.", faults), creatingPolicy(site));
  const inForce = `${site.shown(file)} is in force, with ${plural(policy.rules.length, "rule")}.`;
  if (faults.length) return broken(told(inForce, faults), byHand(file));
  const drift = sentences(await importNotices(file, site.where));
  if (!drift.length) return ok(told(inForce, []));
  return broken(told(inForce, drift), {
    label: "Import Again",
    command: site.own("init", "--reimport"),
    apply: async () => ({ summary: (await reimportPolicy(site.where)).summary }),
    places: [{ file }],
  });
}

function parentItems(policy: Policy): Item[] {
  const name = policy.get(inheritFrom);
  if (!name) return [];
  const faults = sentences(policy.notices.filter(isOfParent));
  const { file } = policy.source;
  // An address may hold a password, and people paste this report.
  const standing = faults.length
    ? broken(faults.join(" "), file ? byHand(file) : undefined)
    : ok(`${quote(name.replace(/(?<=\/\/)[^/]*@/, ""), 300)} is loaded.`);
  return [{ id: "parent", title: "Parent config", ...standing }];
}

/** There is no policy if the config cannot be read. */
export async function examineConfig(site: Site, asked: Where): Promise<{ items: Item[]; policy?: Policy }> {
  const head = { id: "config", title: "Config" };
  try {
    const { policy } = await openContext(site.where);
    return { policy, items: [{ ...head, ...(await ownStanding(site, policy, asked)) }, ...parentItems(policy)] };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    const { file = "", line = undefined } = error instanceof ConfigError ? error.location : {};
    const remedy = file && !file.startsWith("https:") ? byHand(file, line) : undefined;
    return { items: [{ ...head, ...broken(error.message, remedy) }] };
  }
}
