import type { Policy } from "../core/config/policy";
import type { Identity } from "../core/rules/rule";
import { historyOf } from "./git/history";
import { type Place, placeOf } from "./git/place";
import { Repo } from "./git/repo";
import { type PolicyRequest, policyOf } from "./policy/load";

/** Where one request is answered, and under which policy. */
export interface Context {
  readonly place: Place;
  readonly policy: Policy;
  readonly signal?: AbortSignal;
}

export async function openContext(
  directory: string,
  request: PolicyRequest = {},
  signal?: AbortSignal,
): Promise<Context> {
  const place = await placeOf(directory, signal);
  return { place, policy: await policyOf(place, request, signal), signal };
}

/** @throws CheckError if there is no repository, or git cannot be used. */
export const repoOf = ({ place, signal }: Context): Repo => new Repo(place, signal);

/** Who git would make the author of the next commit. */
export function configuredAuthor({ settings }: Place): Identity {
  const { GIT_AUTHOR_NAME, GIT_AUTHOR_EMAIL } = process.env;
  return {
    name: GIT_AUTHOR_NAME || settings.get("author.name") || settings.get("user.name") || "",
    email: GIT_AUTHOR_EMAIL || settings.get("author.email") || settings.get("user.email") || "",
  };
}

/** The configured author, with HEAD's author for a part that is not set. */
export async function presumedAuthor({ place, signal }: Context): Promise<Identity> {
  const own = configuredAuthor(place);
  if (own.name && own.email) return own;
  const head = (await historyOf(place, signal)).commits[0]?.author;
  return { name: own.name || head?.name || "", email: own.email || head?.email || "" };
}
