// A bare JSON-RPC client. A library's own work would pad the floor, and flatter the ratios.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import path from "node:path";

export const bundle = (name: string): string => path.resolve("dist", `${name}.js`);

export class Peer {
  readonly child: ChildProcessWithoutNullStreams;
  private id = 0;
  private readonly waiting = new Map<number | string | undefined, () => void>();

  constructor(
    private readonly kind: "mcp" | "lsp",
    cwd: string,
    env: NodeJS.ProcessEnv,
  ) {
    this.child = spawn(process.execPath, [bundle(kind), ...(kind === "lsp" ? ["--stdio"] : [])], { cwd, env });
    this.child.on("exit", (code, signal) => {
      if (this.waiting.size) throw new Error(`The server ended (${signal ?? code}) with requests unanswered.`);
    });
    let rest = "";
    this.child.stdout.setEncoding("latin1").on("data", (chunk: string) => {
      rest = this.receive(rest + chunk);
    });
  }

  /** Gives what is left after the whole messages. */
  private receive(text: string): string {
    const header = this.kind === "lsp" ? /Content-Length: (\d+)\r\n\r\n/y : undefined;
    for (let at = 0; ; ) {
      if (header) header.lastIndex = at;
      const length = Number(header?.exec(text)?.[1]);
      const start = header?.lastIndex ?? at;
      const end = header ? start + length : text.indexOf("\n", at) + 1;
      if (!(end > start && end <= text.length)) return text.slice(at);
      const { id, method, result } = JSON.parse(text.slice(start, end));
      if (result?.isError) throw new Error(result.content[0].text);
      this.waiting.get(id ?? method)?.();
      this.waiting.delete(id ?? method);
      at = end;
    }
  }

  /** Resolves on the answer, or for a notification on the server's next `until`. */
  send(method: string, params: object, until?: string): Promise<void> {
    const id = until ? undefined : ++this.id;
    const body = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    this.child.stdin.write(
      this.kind === "lsp" ? `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}` : `${body}\n`,
    );
    return new Promise((resolve) => this.waiting.set(id ?? until, resolve));
  }

  async initialize(): Promise<this> {
    await this.send("initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    });
    return this;
  }

  call(name: string, input: object): Promise<void> {
    return this.send("tools/call", { name, arguments: input });
  }
}
