import { toolOfIdentity } from "../ai/scan";
import type { Person } from "../git/identity";
import { type HeaderForm, partsOf } from "../message/header";
import { typeOfEmoji } from "../message/symbols";
import { fieldsIn } from "../message/trailers";
import { byFrequency, distinct } from "../text/lists";
import { once } from "../text/memoize";
import { firstLine } from "../text/spans";
import { cut } from "../text/wording";
import { ScopeRanker } from "./scopes";
import { TypeRanker } from "./types";
import type { Change, Example } from "./work";

export interface PastCommit {
  readonly author: Person;
  readonly message: string;
  readonly changes: readonly Change[];
}

/** A commit that touches more paths than this says no more by the rest of them. */
const MAX_CHANGES = 200;

export const isBot = ({ author }: PastCommit): boolean => author.name.endsWith("[bot]");

function exampleOf(commit: PastCommit, form: HeaderForm | undefined): Example | [] {
  const header = form?.read(cut(firstLine(commit.message)));
  return header?.isExact
    ? {
        ...partsOf(header),
        type: header.type?.text ?? typeOfEmoji(header.emoji?.text ?? "") ?? "",
        changes: commit.changes.slice(0, MAX_CHANGES),
        byBot: isBot(commit),
      }
    : [];
}

/** A repository's recent commits, newest first. What is learnt from them is worked out when first asked for. */
export class History {
  constructor(
    readonly commits: readonly PastCommit[],
    private readonly form?: HeaderForm,
  ) {}

  private readonly examples = once(() => this.commits.flatMap((commit) => exampleOf(commit, this.form)));
  readonly typeRanker = once(() => new TypeRanker(this.examples().filter(({ type }) => type)));
  readonly scopeRanker = once(() => new ScopeRanker(this.examples(), this.form?.shape.includes("{scope}")));
  /** How many commits have each scope. */
  readonly scopeCounts = once(() => new Map(byFrequency(this.examples().flatMap(({ scope }) => scope || []))));

  /** Co-authors and then authors, as `Name <email>`, latest first and without bots. */
  get people(): string[] {
    const fields = this.commits.flatMap(({ message }) => fieldsIn(message));
    const coAuthors = fields.flatMap(({ name, value }) => (name === "co-authored-by" ? value : []));
    const authors = this.commits.map(({ author }) => `${author.name} <${author.email}>`);
    return distinct([...coAuthors, ...authors]).filter(
      (person) => person.endsWith(">") && !person.includes("[bot]") && !toolOfIdentity(person),
    );
  }
}
