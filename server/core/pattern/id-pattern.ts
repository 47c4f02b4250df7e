// A pattern for one id, such as `SHOP-\d+`, which is looked for as a whole word.
import { once } from "../text/memoize";
import { type Token, tokensOf } from "../text/spans";
import type { TimeLimit } from "./pattern";
import { translate } from "./translate";

const PROJECT = /[\w#-]*|\((?:\?:)?[\w|]+\)-|\[[\w-]+\]\+-|\[A-Z\]\[[\w\\-]+\][+*]-/;
/** A project's name and a number. It matches in linear time, and needs no time limit, which costs more than a check. */
const USUAL = new RegExp(`^(?:${PROJECT.source})(?:\\\\d|\\[0-9\\])\\+$`);

export class IdPattern {
  readonly source: string;
  private readonly expression = once(() => translate(this.source));

  constructor(
    source: string,
    private readonly key: string,
    private readonly timeLimit: TimeLimit,
  ) {
    this.source = source.replace(/^\^|(?<!\\)\$$/g, "");
  }

  /** @throws PatternError */
  verified(): this {
    this.expression();
    return this;
  }

  private finder(edge: string, flags: string): (text: string) => Token[] {
    const { source, flags: own } = this.expression();
    const search = once(
      () =>
        new RegExp(
          `(?<!${edge})(?:${source.replace(/^\^/, "")})(?!${edge})`,
          `${own}g${own.includes("i") ? "" : flags}`,
        ),
    );
    const find = (text: string): Token[] => tokensOf(text, search());
    return USUAL.test(this.source) ? find : (text) => this.timeLimit(this.key, () => find(text));
  }

  private readonly finders = once(() => ({
    exact: this.finder("\\w", ""),
    anyCase: this.finder("\\w", "i"),
    inName: this.finder("[A-Za-z\\d]", "i"),
  }));

  /** `inName`: in any case, and `_` ends an id too. */
  find(text: string, how: "exact" | "anyCase" | "inName" = "exact"): Token[] {
    return this.finders()[how](text);
  }

  isId(text: string): boolean {
    return this.find(text)[0]?.text === text;
  }

  /** A made-up id, if the pattern is plain enough to give one. */
  readonly example = once((): string | undefined => {
    const made = this.source
      .replace(/\((?:\?:)?([^|()]+)[^()]*\)/g, "$1")
      .replace(/(?:\\d|\[0-9\])(?:\+|\{[\d,]+\})/g, "123")
      .replace(/(?:\[A-Z[^\]]*\](?:[+*]|\{[\d,]+\})?)+/g, "ABC")
      .replaceAll("\\", "");
    return this.isId(made) ? made : undefined;
  });
}
