import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { cached } from "../../server/host/cache";
import { folder } from "../support/repo";

test("a value follows its file, even through writes of one size in one instant", async () => {
  const file = path.join(folder(), "file");
  const read = () =>
    cached(file, undefined, async (reads) => (reads.watch(file) ? fs.readFileSync(file, "utf8") : "gone"));
  for (let round = 100; round < 400; round++) {
    fs.writeFileSync(file, `${round}`);
    expect(await read()).toBe(`${round}`);
  }
  fs.rmSync(file);
  expect(await read()).toBe("gone");
});

test("a shared load is cancelled only when its last caller is", async () => {
  const callers = [new AbortController(), new AbortController()];
  const loads = [];
  const load = ({ signal }) =>
    new Promise((_, reject) => loads.push(signal) && signal.addEventListener("abort", reject));
  const results = Promise.allSettled(callers.map(({ signal }) => cached("shared", signal, load)));
  const states = callers.map((caller) => caller.abort() ?? loads.map(({ aborted }) => aborted));
  expect(states).toEqual([[false], [true]]);
  await results;
  expect(await cached("shared", undefined, async () => "again")).toBe("again");
});
