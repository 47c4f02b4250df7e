import { Readable } from "node:stream";

/** Holds input back until a line ends. The SDK copies all it has at each chunk, which is quadratic in a long request. */
export function wholeLines(input: Readable, most: number): Readable {
  const output = new Readable({ read() {} });
  let pieces: Buffer[] = [];
  let size = 0;
  input.on("data", (chunk: Buffer) => {
    pieces.push(chunk);
    size += chunk.length;
    if (!chunk.includes("\n") && size <= most) return;
    output.push(pieces.length > 1 ? Buffer.concat(pieces) : chunk);
    pieces = [];
    size = 0;
  });
  return output;
}
