// Drafts a config that fits what a team already does.
import { sectionOf } from "../../config/option";
import { type Proposal, toToml } from "../../config/proposal";
import { CommitJudge, storedText } from "../../engine/commit";
import type { Policy } from "../../engine/policy";
import { Message } from "../../message/message";
import { requireTicket } from "../../rules/house/ticket";
import { maxLength } from "../../rules/message/max-length";
import { headerTemplate } from "../../rules/message/subject";
import { isBot } from "../../suggest/history";
import { KNOWN_BOTS } from "../../suggest/known-bots";
import { authorProposals } from "./authors";
import { branchProposals } from "./branches";
import { fitFormat, fitHabits } from "./fit";
import { habitsOf } from "./habits";
import { formatOf } from "./header";
import type { Project } from "./project";
import { type Compile, HOUSE_RULE, shareOf } from "./shares";
import { tagProposals } from "./tags";
import { ticketHabit } from "./ticket";
import { scopesOffer } from "./workspace";

export interface Inferred {
  readonly toml: string;
  /** Sentences on what it does not ask for, and why. */
  readonly notes: readonly string[];
}

const NO_LIMIT: Proposal = { option: maxLength, value: 0, comment: maxLength.doc };

/** The default limit is a rule too, and holds only if it was chosen. */
const withLimit = (proposals: readonly Proposal[]): readonly Proposal[] =>
  proposals.some(({ option }) => option === maxLength) ? proposals : [...proposals, NO_LIMIT];

/** The messages that people worded themselves. */
const ownMessages = ({ commits }: Project): Message[] =>
  commits
    .filter((commit) => !isBot({ ...commit, changes: [] }) && !KNOWN_BOTS.has(commit.author.name))
    .map(({ message }) => new Message(storedText(message)))
    .filter(({ kind, text }) => kind === "plain" && text);

const folderNamesOf = ({ files }: Project): Set<string> =>
  new Set(files.flatMap((file) => file.toLowerCase().split("/").slice(0, -1)));

export function passingShare(commits: Project["commits"], policy: Policy): number {
  const judge = new CommitJudge(policy, { identities: [], comment: "#" });
  return shareOf(commits, (commit) => {
    const { status, review } = judge.judge(commit);
    return status !== "fail" && review;
  });
}

/** `policyOf` gives the policy of a config's text. */
export function inferPolicy(project: Project, policyOf: (toml: string) => Policy): Inferred {
  const compile: Compile = (proposals) => policyOf(toToml(proposals));
  const measureWith = (settled: readonly Proposal[]) => (more: readonly Proposal[]) =>
    passingShare(project.commits, compile(withLimit([...settled, ...more])));
  const defaults = compile([]);
  const messages = ownMessages(project);
  const authors = authorProposals(
    project.commits.map(({ author }) => author),
    defaults,
  );
  const ticket = ticketHabit(messages, compile);
  const ids = ticket?.pattern ?? [];
  const format = fitFormat(
    formatOf(messages, ticket, folderNamesOf(project), compile),
    measureWith([...authors, ...ids]),
  );
  const policy = compile([...format.proposals, ...ids]);
  const ticketRule =
    ticket && !policy.get(headerTemplate).includes("{ticket}")
      ? [{ option: requireTicket, value: true, comment: ticket.comment, least: HOUSE_RULE }]
      : [];
  const habits = fitHabits(
    [ticketRule, ...habitsOf(messages, policy)],
    measureWith([...format.proposals, ...authors, ...ids]),
  );
  const isOfHouse = ({ option }: Proposal): number => Number(sectionOf(option) === sectionOf(requireTicket));
  const proposals = [
    ...withLimit([...format.proposals, ...ids, ...habits.proposals]),
    ...authors,
    ...branchProposals(project, defaults),
    ...tagProposals(project.tags, defaults),
  ].sort((a, b) => isOfHouse(a) - isOfHouse(b));
  return { toml: toToml(proposals) + scopesOffer(project, proposals), notes: [...format.notes, ...habits.notes] };
}
