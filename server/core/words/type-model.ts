// Guesses a commit's type from its words: naive Bayes over the repository's own history.
import { conventionalHeader } from "../message/header";
import { uninflected } from "./verbs";

interface KnownType {
  readonly meaning: string;
  /** Stands in for history where there is little: how common the type is, and words that point to it. */
  readonly weight: number;
  readonly hints: string;
  /** Words that outweigh any verb: `update the readme` is no chore. */
  readonly signs?: string;
}

const KNOWN_TYPES = new Map<string, KnownType>(
  Object.entries({
    feat: {
      meaning: "A new feature",
      weight: 5,
      hints: "add support implement introduce allow enable new option expose create feature 新增 支持 添加",
    },
    fix: {
      meaning: "A bug fix",
      weight: 6,
      hints:
        "fix bug crash error handle prevent avoid correct resolve ensure wrong broken miss issue not when 修复 问题",
    },
    docs: {
      meaning: "Documentation only",
      weight: 2,
      signs: "readme docs documentation",
      hints: "doc document guide typo example comment clarify md link explain 文档",
    },
    style: {
      meaning: "Formatting, with no change in meaning",
      weight: 0.3,
      hints: "format formatting whitespace indent prettier lint style",
    },
    refactor: {
      meaning: "A change of structure, not of behaviour",
      weight: 2,
      hints: "refactor rename move extract simplify split replace migrate reorganize consolidate inline 重构",
    },
    test: {
      meaning: "Tests added or corrected",
      weight: 1,
      signs: "test",
      hints: "spec coverage flaky e2e snapshot fixture mock 测试",
    },
    chore: {
      meaning: "Upkeep that changes no product code",
      weight: 4,
      hints:
        "bump update upgrade release version dependency dependencies deps changelog cleanup remove unused license gitignore",
    },
    perf: {
      meaning: "The same result, faster or smaller",
      weight: 0.4,
      hints: "performance faster speed optimize cache lazy memory slow 性能",
    },
    build: {
      meaning: "The build system or dependencies",
      weight: 0.7,
      hints: "build bump dockerfile docker makefile bundle webpack package",
    },
    ci: {
      meaning: "Continuous integration",
      weight: 0.8,
      signs: "ci workflow",
      hints: "workflows pipeline action actions job runner",
    },
    revert: { meaning: "Undoes an earlier commit", weight: 0.1, hints: "revert rollback undo" },
  }),
);
const HINT_WEIGHT = 3;
const SIGN_WEIGHT = 20;
const SMOOTHING = 0.4;
const MAX_WORDS = 40;

export const meaningOfType = (type: string): string | undefined => KNOWN_TYPES.get(type)?.meaning;

/** Words in their base form; Han text, which has no blanks, in pairs of characters. */
function wordsOf(text: string): string[] {
  const found = text
    .slice(0, 300)
    .toLowerCase()
    .matchAll(/[a-z][a-z\d]*|(?=([\u4e00-\u9fff]{2}))/g);
  return [...found].slice(0, MAX_WORDS).map(([word, pair]) => pair ?? uninflected(word));
}

/** The first word says most, so it counts a second time as a feature of its own. */
function featuresOf(description: string): Set<string> {
  const words = wordsOf(description);
  return new Set([`^${words[0]}`, ...words]);
}

class Tally {
  commits = 0;
  total = 0;
  readonly counts = new Map<string, number>();
}

export class TypeModel {
  private readonly tallies = new Map<string, Tally>();
  private readonly vocabulary = new Set<string>();

  constructor(subjects: readonly string[]) {
    for (const [type, { weight, hints, signs = "" }] of KNOWN_TYPES) {
      this.learn(type, weight, wordsOf(hints), HINT_WEIGHT);
      this.learn(type, 0, wordsOf(signs), SIGN_WEIGHT);
    }
    for (const subject of subjects) {
      const header = conventionalHeader(subject);
      if (header) this.learn(header.type.text, 1, featuresOf(header.description.text), 1);
    }
  }

  private learn(type: string, commits: number, features: Iterable<string>, weight: number): void {
    const tally = this.tallies.get(type) ?? new Tally();
    this.tallies.set(type, tally);
    tally.commits += commits;
    for (const feature of features) {
      tally.counts.set(feature, (tally.counts.get(feature) ?? 0) + weight);
      tally.total += weight;
      this.vocabulary.add(feature);
    }
  }

  /** `types`, likeliest first. */
  rank(description: string, types: readonly string[]): string[] {
    const features = [...featuresOf(description)].filter((feature) => this.vocabulary.has(feature));
    const score = (type: string): number => {
      const tally = this.tallies.get(type);
      if (!tally) return -Number.MAX_VALUE;
      const all = tally.total + SMOOTHING * this.vocabulary.size;
      const chance = (feature: string): number => ((tally.counts.get(feature) ?? 0) + SMOOTHING) / all;
      return features.reduce((sum, feature) => sum + Math.log(chance(feature)), Math.log(tally.commits));
    };
    return types
      .map((type) => ({ type, score: score(type) }))
      .sort((a, b) => b.score - a.score)
      .map(({ type }) => type);
  }
}
