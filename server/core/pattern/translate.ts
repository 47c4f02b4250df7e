// Translates a Python 3.11 pattern to a RegExp that answers as `re.match` does.
import { type CodeRange, characterClass, otherCases, shorthandClass } from "./characters";
import { PatternError, Scanner } from "./scanner";

/** A translated part of the pattern, and how many characters it can match. */
interface Piece {
  readonly source: string;
  readonly min: number;
  readonly max: number;
  readonly isAnchor?: boolean;
  /** It repeats something that can be empty: the two engines then try the same matches in another order. */
  readonly loopsOnEmpty?: boolean;
}

// Translating and compiling run under no time limit, so their work is bounded.
const MAX_LENGTH = 100_000;
const MAX_GROUPS = 500;
const MAX_UNICODE_CLASSES = 2000;
const MAX_DEPTH = 100;
const MAX_REPEAT = 2 ** 31 - 1;
const ANYTHING = "[\\s\\S]";

const tooLarge = (): PatternError => new PatternError("it is too large");
const single = (source: string): Piece => ({ source, min: 1, max: 1 });
const anchor = (source: string): Piece => ({ source, min: 0, max: 0, isAnchor: true });

class Translator {
  private readonly input: Scanner;
  private flags = "";
  private depth = 0;
  private groupCount = 0;
  private atomicCount = 0;
  private behind = false;
  private readonly names = new Map<string, number>();
  private readonly groups = new Map<number, Piece>();
  /** Groups that have surely matched here. Python fails on a reference to any other; JavaScript passes it. */
  private matched = new Set<number>();
  private caselessReference = false;
  private needsExactCase = false;

  constructor(source: string) {
    this.input = new Scanner(source);
  }

  translate(): RegExp {
    for (let found = this.leadingFlags(); found; found = this.leadingFlags()) this.flags += found;
    this.flags = this.withFlags(this.flags, "");
    const { source } = this.alternatives();
    if (!this.input.done) throw new PatternError("a `)` closes nothing");
    if (source.split("\\p{").length > MAX_UNICODE_CLASSES) throw tooLarge();
    // Only the native flag can compare a group's text without case, and it covers the whole pattern.
    if (this.caselessReference && this.needsExactCase) {
      throw new PatternError("a backreference under `(?i)` cannot be translated beside `(?a)` or a scoped flag");
    }
    return new RegExp(`^(?:${source})`, this.caselessReference ? "iv" : "v");
  }

  private has(flag: string): boolean {
    return this.flags.includes(flag);
  }

  private leadingFlags(): string | undefined {
    this.skipComments();
    return this.input.match(/\(\?([aimsux]+)\)/y)?.[1];
  }

  private withFlags(on: string, off: string): string {
    if ((on.includes("a") && on.includes("u")) || [...off].some((flag) => on.includes(flag))) {
      throw new PatternError("its flags contradict each other");
    }
    const dropped = on.includes("u") ? `${off}a` : off;
    return [...this.flags].filter((flag) => !dropped.includes(flag)).join("") + on;
  }

  private skipComments(): void {
    while (
      this.input.match(/\(\?#(?:[^\\)]|\\.)*\)/sy) ||
      (this.has("x") && this.input.match(/[ \t-\r]+|#(?:[^\\\n]|\\.)*/sy))
    );
  }

  private alternatives(): Piece {
    const before = new Set(this.matched);
    const branches = [this.sequence()];
    while (this.input.take("|")) {
      this.matched = new Set(before);
      branches.push(this.sequence());
    }
    if (branches.length > 1) this.matched = before;
    return branches.reduce((a, b) => ({
      source: `${a.source}|${b.source}`,
      min: Math.min(a.min, b.min),
      max: Math.max(a.max, b.max),
      loopsOnEmpty: a.loopsOnEmpty || b.loopsOnEmpty,
    }));
  }

  private sequence(): Piece {
    let whole: Piece = { source: "", min: 0, max: 0 };
    for (this.skipComments(); !(this.input.done || this.input.sees("|") || this.input.sees(")")); ) {
      const piece = this.repeated();
      whole = {
        source: whole.source + piece.source,
        min: whole.min + piece.min,
        max: whole.max + piece.max,
        loopsOnEmpty: whole.loopsOnEmpty || piece.loopsOnEmpty,
      };
    }
    return whole;
  }

  private quantifier(): [least: number, most: number] | undefined {
    if (this.input.take("*")) return [0, Infinity];
    if (this.input.take("+")) return [1, Infinity];
    if (this.input.take("?")) return [0, 1];
    const [counted, low, comma, high] = this.input.match(/\{(?!\})(\d*)(?:(,)(\d*))?\}/y) ?? [];
    if (!counted) return undefined;
    const least = Number(low);
    const most = comma ? Number(high || Infinity) : least;
    if (least > most || Math.max(least, Number(high ?? 0)) > MAX_REPEAT) {
      throw new PatternError(`\`${counted}\` is not a usable count`);
    }
    return [least, most];
  }

  private repeated(): Piece {
    if (this.quantifier()) throw new PatternError("a quantifier has nothing to repeat");
    const groupsBefore = this.groupCount;
    const piece = this.atom();
    this.skipComments();
    const counts = this.quantifier();
    if (!counts) return piece;
    if (piece.isAnchor) throw new PatternError("a quantifier has nothing to repeat");
    const [least, most] = counts;
    if (least === 0 || piece.min === 0) this.forgetGroupsAfter(groupsBefore);
    const mode = this.input.match(/[?+]/y)?.[0];
    // Python's possessive loop keeps each round as it first matched, too.
    const body = mode === "+" && piece.min !== piece.max ? this.atomic(piece) : piece;
    const loop: Piece = {
      source: `(?:${body.source}){${least},${most === Infinity ? "" : most}}${mode === "?" ? "?" : ""}`,
      min: piece.min * least,
      max: piece.max && most && piece.max * most,
      loopsOnEmpty: piece.loopsOnEmpty || (piece.min === 0 && piece.max > 0),
    };
    this.skipComments();
    return mode === "+" ? this.atomic(loop) : loop;
  }

  private forgetGroupsAfter(count: number): void {
    for (const group of this.matched) if (group > count) this.matched.delete(group);
  }

  /** A lookahead never backtracks, so matching its text again makes an atomic group. */
  private atomic(piece: Piece): Piece {
    if (piece.loopsOnEmpty) {
      throw new PatternError("an atomic group or possessive quantifier over an empty match cannot be translated");
    }
    if (this.behind) return { ...piece, source: `(?:${piece.source})` };
    const name = `a${++this.atomicCount}`;
    return { ...piece, source: `(?=(?<${name}>${piece.source}))\\k<${name}>` };
  }

  private atom(): Piece {
    const { input } = this;
    if (input.take("(")) return this.group();
    this.needsExactCase ||= !this.has("i") || this.has("a");
    if (input.take("[")) return this.set();
    if (input.take("\\")) return this.escape();
    if (input.take(".")) return single(this.has("s") ? ANYTHING : "[^\\n]");
    if (input.take("^")) return anchor(this.has("m") ? "(?<=^|\\n)" : "^");
    if (input.take("$")) return anchor(this.has("m") ? "(?=\\n|$)" : "(?=\\n?$)");
    return this.character(input.next());
  }

  private character(code: number): Piece {
    return this.oneOf([[code, code]], [], false);
  }

  private oneOf(ranges: CodeRange[], nested: string[], negated: boolean): Piece {
    const others = this.has("i") ? otherCases(ranges, this.has("a")) : [];
    return single(characterClass([...ranges, ...others], nested, negated));
  }

  private shorthand(): string | undefined {
    const letter = this.input.match(/[dsw]/iy)?.[0];
    return letter && shorthandClass(letter, this.has("a"));
  }

  private escape(): Piece {
    const { input } = this;
    const shorthand = this.shorthand();
    if (shorthand) return single(shorthand);
    if (input.take("A")) return anchor("^");
    if (input.take("Z")) return anchor("$");
    const word = shorthandClass("w", this.has("a"));
    const boundary = `(?<=${word})(?!${word})|(?<!${word})(?=${word})`;
    if (input.take("b")) return anchor(`(?:${boundary})`);
    if (input.take("B")) return anchor(`(?!${boundary}|^$)`);
    const group = input.match(/(?![0-7]{3})[1-9]\d?/y)?.[0];
    return group ? this.reference(Number(group), `\\${group}`) : this.character(input.escapedCharacter());
  }

  private reference(group: number, spelling: string): Piece {
    const piece = this.groups.get(group);
    if (!piece) throw new PatternError(`\`${spelling}\` refers to no group before it`);
    if (this.behind || !this.matched.has(group)) {
      throw new PatternError(`the backreference \`${spelling}\` cannot be translated: its group may not have matched`);
    }
    this.caselessReference ||= this.has("i");
    this.needsExactCase ||= !this.has("i") || this.has("a");
    return { source: `\\k<g${group}>`, min: piece.min, max: piece.max };
  }

  private set(): Piece {
    const { input } = this;
    const member = (): number | string =>
      input.take("\\") ? (this.shorthand() ?? input.escapedCharacter()) : input.next();
    const negated = input.take("^");
    const ranges: CodeRange[] = [];
    const nested: string[] = [];
    // The first member may be a `]`.
    do {
      const low = member();
      if (!input.sees("-]") && input.take("-")) {
        const high = member();
        if (typeof low === "string" || typeof high === "string" || high < low) {
          throw new PatternError("a `[` set has a bad character range; put a literal `-` last");
        }
        ranges.push([low, high]);
      } else if (typeof low === "string") nested.push(low);
      else ranges.push([low, low]);
    } while (!input.take("]"));
    return this.oneOf(ranges, nested, negated);
  }

  private group(): Piece {
    const { input } = this;
    if (!input.take("?")) return this.capture();
    const [, mark, name = ""] = input.match(/P(<)([^>]*)>/y) ?? input.match(/P(=)([^)]*)\)/y) ?? [];
    if (mark === "<") return this.capture(name);
    if (mark === "=") return this.reference(this.names.get(name) ?? 0, `(?P=${name})`);
    const look = input.match(/<?[=!]/y)?.[0];
    if (look) return this.lookaround(look);
    if (input.take(">")) return this.atomic(this.inner());
    const scoped = input.match(/([aimsux]*)(?:-([imsx]+))?:/y);
    if (!scoped) throw new PatternError(this.unknownGroup());
    const outer = this.flags;
    this.flags = this.withFlags(scoped[1] ?? "", scoped[2] ?? "");
    const piece = this.inner();
    this.flags = outer;
    return { ...piece, source: `(?:${piece.source})` };
  }

  private unknownGroup(): string {
    if (this.input.sees("(")) return "the conditional group `(?(…)…)` cannot be translated";
    if (this.input.sees("<")) return "`(?<name>…)` is not Python; write `(?P<name>…)`";
    if (this.input.match(/[aimsux]+\)/y)) return "flags such as `(?i)` must come first";
    return `\`(?${this.input.match(/.?/suy)?.[0]}\` opens no group that Python knows, or is not closed`;
  }

  private inner(): Piece {
    if (++this.depth > MAX_DEPTH) throw new PatternError(`its groups nest deeper than ${MAX_DEPTH}`);
    const piece = this.alternatives();
    this.depth--;
    if (!this.input.take(")")) throw new PatternError("a `(` is not closed");
    return piece;
  }

  private capture(name?: string): Piece {
    const group = ++this.groupCount;
    if (group > MAX_GROUPS) throw tooLarge();
    if (name !== undefined) {
      if (this.names.has(name) || !/^[\p{XIDS}_]\p{XIDC}*$/u.test(name)) {
        throw new PatternError(`the group name \`${name}\` is not valid, or is used twice`);
      }
      this.names.set(name, group);
    }
    const piece = this.inner();
    this.groups.set(group, piece);
    this.matched.add(group);
    return { ...piece, source: `(?<g${group}>${piece.source})` };
  }

  private lookaround(look: string): Piece {
    const groupsBefore = this.groupCount;
    const outer = this.behind;
    this.behind = look.startsWith("<");
    const piece = this.inner();
    if (this.behind && piece.min !== piece.max) throw new PatternError("a lookbehind must have a fixed width");
    this.behind = outer;
    if (look !== "=" || piece.loopsOnEmpty) this.forgetGroupsAfter(groupsBefore);
    return { source: `(?${look}${piece.source})`, min: 0, max: 0 };
  }
}

/** @throws PatternError */
export function translate(source: string): RegExp {
  if (source.length > MAX_LENGTH) throw tooLarge();
  try {
    const expression = new Translator(source).translate();
    // V8 compiles at first use, and only then finds that an expression is too large.
    if (source.length > 1000) expression.test("");
    return expression;
  } catch (error) {
    throw error instanceof SyntaxError ? tooLarge() : error;
  }
}
