// What a rule may see. It never sees a repository.

import type { Notice } from "../config/settings";
import type { Person } from "../git/identity";
import type { Header } from "../message/header";
import type { Message } from "../message/message";
import type { Evidence } from "../suggest/evidence";
import { quote } from "../text/wording";

/** The costly facts. Each is there only if a rule that is on `needs` it. */
export interface Surroundings {
  /** Empty on a detached HEAD. */
  readonly branch?: string;
  /** Those that the globs match, in the work tree or in HEAD. */
  readonly folders?: readonly string[];
  /** The globs that match none. */
  readonly unmatched?: readonly string[];
  /** What the commit changes. They are gathered only after the rule did not pass without them. */
  readonly paths?: readonly string[];
}

export interface MessageFacts {
  readonly message: Message;
  /** The subject, as the policy's form reads it. */
  readonly header: Header;
  readonly around?: Surroundings;
  /** Set if the text is a pull request's title. Its description is undefined if that is unknown. */
  readonly title?: { readonly description?: string };
  /** Either part may be empty. */
  readonly author: Person;
  /** A dependency bot wrote it, and cannot be asked to keep to a length. */
  readonly byBot: boolean;
  /** The author is the user, who may sign it off. */
  readonly isOwn?: boolean;
  /** Git will add the user's sign-off as it commits. */
  readonly getsSignOff?: boolean;
  /** Git's comment string. */
  readonly comment: string;
  /** Undefined until it is gathered. A fix that would depend on it is then left out. */
  readonly evidence?: Evidence;
}

export interface BranchFacts {
  readonly name: string;
  /** A remote has it, and a team builds on it, so it is not to be renamed. */
  readonly isLongLived?: boolean;
  /** Undefined until it is gathered. */
  readonly evidence?: Evidence;
}

export interface BaseFacts {
  readonly branch: string;
  /** The ref that the target turned out to be. */
  readonly target: string;
  readonly base: "contained" | "behind" | "no-target" | "no-commits" | "no-repository";
}

export interface RefUpdate {
  readonly localRef: string;
  readonly remoteRef: string;
  /** `behind`: the remote has all that we have, and more. `diverged`: each side has commits that the other lacks. */
  readonly motion: "forward" | "behind" | "diverged";
  /**
   * `rewritten`: this very branch once held all that would be dropped. `reworded`: a reword replaced some, and the rest is
   * someone's news. `replaced`: someone has reworded our commits on the remote.
   */
  readonly past?: "rewritten" | "reworded" | "replaced";
  /** Where to pull from, if the branch is checked out. */
  readonly from?: { readonly remote: string; readonly name: string };
  /** A hook asks, and would refuse any kind of force whatever the config allows. */
  readonly isInHook?: boolean;
}

export interface ChangedFile {
  readonly path: string;
  /** In bytes; read only when `max_size` is set. */
  readonly size: number;
}

/** The facts, by the name under which a rule asks for them. */
export interface Facts {
  message: MessageFacts;
  branch: BranchFacts;
  base: BaseFacts;
  name: string;
  email: string;
  push: readonly RefUpdate[];
  files: readonly ChangedFile[];
  tags: readonly string[];
}

export const noticesOf = ({ unmatched = [] }: Surroundings = {}): Notice[] =>
  unmatched.map((glob) => ({
    setting: "house.scopes_from",
    message: `The glob ${quote(glob)} of \`house.scopes_from\` matches no folder.`,
  }));
