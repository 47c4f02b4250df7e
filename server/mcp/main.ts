import "./jitless";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { VERSION } from "../core/base/about";
import { textOfError } from "../core/base/errors";
import { isBlank } from "../core/text/characters";
import { superviseGit } from "../operations/api";
import { instructionsAtStart } from "./briefing";
import { DRAFT_PROMPT, draftPrompt } from "./prompt";
import { SERVER_NAME, TOOLS } from "./tools";
import { wholeLines } from "./whole-lines";

/** Far above the limits on text, so that a call past those gets an answer and does not end the server. */
const MAX_REQUEST_BYTES = 256 * 1024 * 1024;
/** How long calls under way may go on once the input has ended. */
const PARTING_MS = 2000;

/** Only elicitation needs a validator, so the bundle leaves the SDK's own out. */
function neverAsked(): never {
  throw new Error("This server asks its client nothing.");
}

function serverWith(instructions: string): Server {
  // The SDK's lower layer: its tool registry would check every result against its schema, on every call.
  const server = new Server(
    { name: SERVER_NAME, title: "Commit Check", version: VERSION },
    {
      capabilities: { tools: {}, prompts: {} },
      jsonSchemaValidator: { getValidator: neverAsked },
      instructions,
    },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS.map((tool) => tool.listing()) }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
    try {
      const result = await tool.call(params.arguments ?? {}, signal);
      if ("checks" in result) setImmediate(keepBytecode);
      return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
    } catch (error) {
      return { content: [{ type: "text", text: textOfError(error) }], isError: true };
    }
  });

  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [DRAFT_PROMPT] }));

  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, { signal }) => {
    if (params.name !== DRAFT_PROMPT.name)
      throw new McpError(ErrorCode.InvalidParams, `There is no prompt named ${params.name}.`);
    const folder = params.arguments?.repo_path ?? "";
    const text = await draftPrompt(isBlank(folder) ? undefined : folder, signal);
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });

  return server;
}

superviseGit(process);
// Each answer that waits for a slow client adds a listener.
process.stdout.setMaxListeners(0);
// A client that has gone needs no answers.
process.stdout.on("error", () => process.exit());
for (const event of ["end", "error"]) process.stdin.on(event, () => setTimeout(process.exit, PARTING_MS).unref());
const transport = new StdioServerTransport(wholeLines(process.stdin, MAX_REQUEST_BYTES), process.stdout, {
  maxBufferSize: MAX_REQUEST_BYTES,
});
void instructionsAtStart().then((instructions) => serverWith(instructions).connect(transport));
