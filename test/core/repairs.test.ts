import { expect, test } from "vitest";
import { TypeModel } from "../../server/core/words/type-model";
import { repairsOf, review } from "../support/engine";

test.each([
  ["release: v2.0.0", {}, "chore(release): v2.0.0"],
  ["Update the README", {}, "docs: update the README"],
  ["Windows crashes on start", {}, "fix: Windows crashes on start"],
  ["Add: paging", {}, "feat: add paging"],
  ["fix(web/login): trim it", {}, "fix(web-login): trim it"],
  ["🐛 fix: close it", {}, "fix: close it 🐛"],
  ["[APP-1] fix: close it", {}, "fix: close it [APP-1]"],
  ["Feature/paging", {}, "feat: paging"],
  ["fix(net: close it", {}, "fix(net): close it"],
  ["perf: cache it", { allow_commit_types: ["feat"] }, "feat: cache it"],
  ["fix: missing comma", { subject_imperative: true }, "fix: fix missing comma"],
  ["feat: bringing back paging", { subject_imperative: true }, "feat: bring back paging"],
  ["docs: shows the flags", { subject_imperative: true }, "docs: show the flags"],
  [
    "fix: close the socket when it times out (#7)\n\nRefs: #1",
    { subject_max_length: 30 },
    "fix: close the socket (#7)\n\nwhen it times out\n\nRefs: #1",
  ],
  ["fix: close the pipe and remove the lock", { subject_max_length: 32 }, "fix: close the pipe\n\nand remove the lock"],
  ["fix: 修复登录超时的问题，并且增加重试", { subject_max_length: 16 }, "fix: 修复登录超时的问题\n\n并且增加重试"],
  [
    "add paging to the list, with a footer",
    { subject_max_length: 30, subject_capitalized: true },
    "feat: Add paging to the list\n\nwith a footer",
  ],
])("the first choice for %j", (text, commit, first) => {
  const { fixed, choices } = repairsOf(review(text, commit));
  expect([fixed, choices[0]]).toEqual(["", first]);
});

test("an illegal scope may be dropped, but not what may be prose", () => {
  expect(repairsOf(review("fix(a b): it")).choices).toEqual(["fix(a-b): it", "fix: it"]);
  expect(repairsOf(review("Fix (very old) bug")).choices).toEqual(["fix(very-old): bug", "fix: (very old) bug"]);
});

test("history outweighs the table of words", () => {
  const model = new TypeModel(Array.from({ length: 30 }, (_, index) => `build(deps): bump left-pad to ${index}`));
  expect(repairsOf(review("bump left-pad")).choices[0]).toBe("chore: bump left-pad");
  expect(repairsOf(review("bump left-pad"), model).choices[0]).toBe("build: bump left-pad");
});

test("there are no choices if none would pass, or for a message over 8 KiB", () => {
  expect(repairsOf(review("add x", { require_body: true })).choices).toEqual([]);
  expect(repairsOf(review(`add x\n\n${"word ".repeat(2000)}.`)).choices).toEqual([]);
});

test.each([
  ["Sure! Here's a commit message for these changes:\n\n```text\nfix: x y\n```", "fix: x y"],
  ["'fix: don't hang'", "fix: don't hang"],
  ["```fix: close it```", "fix: close it"],
  ["fix: a\\n\\nb `c\\n\\nd`\\ne", "fix: a\n\nb `c\\n\\nd`\ne"],
  ["fix:\ta\u200bb\u0007", "fix: ab"],
])("advice mends %j", (text, fixed) => expect(repairsOf(review(text)).fixed).toBe(fixed));

test.each([
  '"a" is not "b"',
  "`a` replaces `b`",
  "fix: split on `\\n\\n`",
  "docs: explain the commit message:\n\nIt has a type.",
])("%j earns no advice", (text) => {
  expect(review(text).advice()).toEqual([]);
});
