// Python patterns, valid and not, and texts that tell their meanings apart.
import fc from "fast-check";

const words = (text: string): fc.Arbitrary<string> => fc.constantFrom(...text.split(" "));

const ATOMS = words(
  String.raw`a a b b A B k s i é É ß ſ İ ı 1 ٣ _ - # 🎉 . . \n \  \w \W \d \D \s \S \b \B \A \Z ^ $ \1 \2 (?P=n) \. \- \x41 \u00e9 \141 \0 [ab] [^a] [a-z] [A-Z] [^\W\d] [\w-] []a] [^]] [\s\S] [à-ÿ] [\b] (?#c) { } ] {x}`,
);
const QUANTIFIERS = words("* + ? *? +? ?? *+ ++ ?+ {2} {1,2} {,2} {2,} {0} {1,2}? {1,2}+ {,}");
const OPENERS = words("( ( ( (?: (?: (?P<n> (?= (?! (?<= (?<! (?> (?i: (?-i: (?s: (?m: (?a: (?x:");
const FLAGS = fc.constantFrom("", "", "", "(?i)", "(?m)", "(?s)", "(?a)", "(?x)", "(?ai)", "(?ims)");

const { body } = fc.letrec<{ body: string; item: string }>((tie) => ({
  item: fc
    .tuple(
      fc.oneof(
        { maxDepth: 3 },
        ATOMS,
        ATOMS,
        fc.tuple(OPENERS, tie("body")).map(([open, inner]) => `${open}${inner})`),
      ),
      fc.oneof(fc.constant(""), fc.constant(""), QUANTIFIERS),
    )
    .map((parts) => parts.join("")),
  body: fc
    .array(fc.array(tie("item"), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
    .map((branches) => branches.map((items) => items.join("")).join("|")),
}));

const soup = fc.string({ unit: fc.constantFrom(..."ab1 \n()[]{}^$|*+?.,-\\<>=!:#PiwxdZ0"), maxLength: 9 });

export const randomPattern: fc.Arbitrary<string> = fc
  .tuple(FLAGS, fc.oneof(body, body, body, soup))
  .map((parts) => parts.join(""));

export const randomText: fc.Arbitrary<string> = fc.string({
  unit: fc.constantFrom(..."aaaabbbABkKsSiIéÉßſİı1٣_-# \n\r\u2028\u001c🎉]{"),
  maxLength: 5,
});
