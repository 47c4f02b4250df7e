import { CommanderError } from "commander";
import { messageOf } from "../core/errors";
import { stopGitOnSignals } from "../host/git/run";
import { Exit } from "./exit";
import { printError } from "./output";
import { buildProgram } from "./program";

async function main(args: readonly string[]): Promise<void> {
  stopGitOnSignals();
  try {
    await buildProgram().parseAsync(args.length ? args : ["--help"], { from: "user" });
  } catch (error) {
    // Commander has already printed its own errors, and ends `--help` with one too.
    if (!(error instanceof CommanderError)) printError(messageOf(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? Exit.ok : Exit.couldNotCheck;
  }
}

void main(process.argv.slice(2));
