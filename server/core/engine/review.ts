// A message with its findings.

import { exceeds, type Limit } from "../base/limits";
import { ignoredMessages, requireBody } from "../config/general";
import { type Person, signOffOf } from "../git/identity";
import { Message } from "../message/message";
import { Source } from "../message/source";
import { saysNothing } from "../message/substance";
import { type Advice, adviseOn } from "./advice";
import { ignoredBecause, isDependencyBot, isOwnCommit, type Writer } from "./authors";
import type { MessageFacts, Surroundings } from "./facts";
import { type Finding, findingOf, type Mendable } from "./finding";
import { harmsDescription, harmsMessage, harmsTitle } from "./gate";
import type { Policy } from "./policy";
import { adviseOnRelease, type ReleaseSetup } from "./release-advice";
import { isMessageRule, type MessageRule, type Repair, skip, type Usage } from "./rule";
import { slipsIn } from "./slip-advice";

/** A text with its findings. It can review a corrected text in the same circumstances. */
export interface Review {
  readonly text: string;
  readonly findings: readonly Finding[];
  advice(): readonly Advice[];
  again(text: string): Review;
}

export interface Circumstances extends Omit<MessageFacts, "message" | "header"> {
  readonly policy: Policy;
  /** The name to look for in `ignore_authors`, if it is not the author's. */
  readonly knownAs?: string;
  /** A commit's message, if left out. */
  readonly usage?: Usage;
  /** A commit that exists: it must also pass with its first paragraph on one line. */
  readonly stored?: boolean;
  /** A range shows no passes, and its status needs only one. Leaving the others out takes 3% off it. */
  readonly mostPasses?: number;
  /** A commit whose message a squash will drop. */
  readonly isThrowaway?: boolean;
  /** A message file whose comment lines git will keep: it must also pass without them, as the reference reads it. */
  readonly keepsComments?: boolean;
  /** Left out where no advice is shown, as in a range. */
  readonly releaseSetup?: () => ReleaseSetup | undefined;
}

const NO_ADVICE: readonly Advice[] = [];
const CHOICE_LIMIT: Limit = { bytes: 8 * 1024, label: "8 KiB" };

const GATES: Record<Usage, typeof harmsMessage> = {
  commit: harmsMessage,
  attribution: harmsMessage,
  title: harmsTitle,
  description: harmsDescription,
};

/** Another way in which the message will be read, and under which it must pass too. */
interface SecondReading {
  readonly message: Message;
  readonly rules: readonly MessageRule[];
  /** Ends the error of a fault that only this reading has. */
  readonly note: string;
}

function secondReading(
  message: Message,
  rules: readonly MessageRule[],
  circumstances: Circumstances,
): SecondReading | undefined {
  const joined = circumstances.stored && message.joined();
  if (joined)
    return {
      message: joined,
      rules: rules.filter((rule) => !rule.ignoresJoined),
      note: "(Git joins the lines of the first paragraph.)",
    };
  const stripped = circumstances.keepsComments ? new Source(message.text, circumstances.comment).text : message.text;
  if (stripped === message.text) return undefined;
  return { message: new Message(stripped), rules, note: "(So it reads without its comment lines.)" };
}

export class MessageReview implements Review, Mendable<"message"> {
  readonly text: string;
  readonly findings: readonly Finding[];
  /** Why the author is excused, if they are. */
  readonly ignored: string | undefined;
  private readonly facts: MessageFacts;
  private foundAdvice: readonly Advice[] | undefined = undefined;
  /** The last text that the gate parsed, which is usually the next to be reviewed. */
  private repaired: Message | undefined = undefined;

  constructor(
    readonly message: Message,
    readonly circumstances: Circumstances,
  ) {
    const { policy, author, knownAs = author.name, usage = "commit" } = circumstances;
    const rules = policy.messageRules(usage);
    const ignored = ignoredBecause(policy, knownAs, message, circumstances.stored);
    this.text = message.text;
    this.ignored = ignored;
    this.facts = this.factsOf(message);
    this.findings = this.judge(rules, ignored ?? this.excuseForWording());
  }

  private excuseForWording(): string | undefined {
    const { policy, isThrowaway } = this.circumstances;
    if (isThrowaway) return "The commit will be squashed.";
    const patterns = policy.get(ignoredMessages);
    const isIgnored = patterns.entries.length && patterns.followedBy("").test(this.text);
    return isIgnored ? "The message matches `house.ignore`." : undefined;
  }

  private judge(rules: readonly MessageRule[], excuse: string | undefined): Finding[] {
    const second = secondReading(this.message, rules, this.circumstances);
    if (!second) return this.run(rules, excuse, this.facts, this, this.circumstances.mostPasses);
    const findings = this.run(rules, excuse, this.facts, this);
    // These have no repairs, which would mend the second reading and not the text.
    const others = this.run(second.rules, excuse, this.factsOf(second.message), { text: second.message.text });
    return findings.map((finding) => {
      const other = others.find(({ rule }) => rule === finding.rule);
      return finding.fault || !other?.fault
        ? finding
        : { ...other, fault: { ...other.fault, error: `${other.fault.error} ${second.note}` } };
    });
  }

  private run(
    rules: readonly MessageRule[],
    excuse: string | undefined,
    facts: MessageFacts,
    subject: Mendable<"message">,
    mostPasses = rules.length,
  ): Finding[] {
    const { policy } = this.circumstances;
    const isEmpty = facts.message.text === "";
    const findings: Finding[] = [];
    let passes = 0;
    for (const rule of rules) {
      const isExcused = excuse && (this.ignored ? !rule.excusesNobody : rule.isAboutWording);
      const answer = isExcused ? skip(excuse) : isEmpty && !rule.judgesEmpty ? undefined : rule.check(facts, policy);
      if (answer || passes++ < mostPasses) findings.push(findingOf(answer, rule, facts, policy, subject));
    }
    return findings;
  }

  private factsOf(message: Message): MessageFacts {
    const { policy, around, title, author, isOwn, getsSignOff, comment, evidence } = this.circumstances;
    const byBot = this.circumstances.byBot || (title !== undefined && isDependencyBot(author.name));
    const header = policy.form.read(message.subject);
    return { message, header, around, title, author, byBot, isOwn, getsSignOff, comment, evidence };
  }

  factsAfter(repair: Repair): MessageFacts | undefined {
    const { policy, author, isOwn, comment, usage = "commit" } = this.circumstances;
    this.repaired = new Message(repair.text);
    const isHarmful = GATES[usage](this.message, this.repaired, repair, {
      comment,
      ownSignOff: isOwn ? signOffOf(author) : undefined,
      form: policy.form,
      requiresBody: policy.get(requireBody),
    });
    return isHarmful ? undefined : this.factsOf(this.repaired);
  }

  hasChoices(): boolean {
    const { policy, usage } = this.circumstances;
    if (exceeds(this.text, CHOICE_LIMIT)) return false;
    return usage === "description" || !saysNothing(this.message, policy.form.types);
  }

  advice(): readonly Advice[] {
    if (this.foundAdvice) return this.foundAdvice;
    const { policy, usage } = this.circumstances;
    const found = adviseOn(this.message, usage);
    if (!this.ignored) found.push(...slipsIn(this.facts, policy, usage));
    found.push(...this.releaseAdvice());
    this.foundAdvice = found.length ? found.map((advice) => this.gated(advice)) : NO_ADVICE;
    return this.foundAdvice;
  }

  /** A dependency bot quotes the breaking changes of others. */
  private releaseAdvice(): Advice[] {
    const { releaseSetup, byBot, usage = "commit" } = this.circumstances;
    return releaseSetup && !byBot && usage === "commit" ? adviseOnRelease(this.facts, releaseSetup) : [];
  }

  private gated({ fix, choices, ...advice }: Advice): Advice {
    return {
      ...advice,
      fix: fix && this.factsAfter(fix) ? fix : undefined,
      choices: choices && this.hasChoices() ? choices.filter((choice) => this.factsAfter(choice)) : undefined,
    };
  }

  again(text: string): MessageReview {
    return new MessageReview(this.repaired?.text === text ? this.repaired : new Message(text), this.circumstances);
  }

  /** Whether a rule that reads the changed paths did not pass without them. */
  get needsPaths(): boolean {
    const { policy } = this.circumstances;
    const asks = ({ rule, status }: Finding): unknown =>
      status !== "pass" && isMessageRule(rule) && rule.needs?.(policy).paths;
    return policy.needs.length > 0 && !this.ignored && this.findings.some(asks);
  }

  knowing(more: Pick<Circumstances, "evidence" | "around">): MessageReview {
    return new MessageReview(this.message, { ...this.circumstances, ...more });
  }
}

export const reviewMessage = (text: string, circumstances: Circumstances): MessageReview =>
  new MessageReview(new Message(text), circumstances);

export const storedCircumstances = (
  author: Person,
  policy: Policy,
  writer: Writer,
  around?: Surroundings,
): Circumstances => ({
  policy,
  around,
  author,
  byBot: isDependencyBot(author.name),
  isOwn: isOwnCommit(writer, author),
  comment: writer.comment,
  stored: true,
});
