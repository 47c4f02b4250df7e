/** Something could not be checked or done. The message names the cause and is meant for the user. */
export class CheckError extends Error {}

/** A spot in a config file; lines count from 1. */
export interface ConfigLocation {
  readonly file: string;
  readonly line?: number;
}

export class ConfigError extends CheckError {
  constructor(
    readonly problem: string,
    readonly location: ConfigLocation,
  ) {
    super(`${location.file}${location.line ? `, line ${location.line}` : ""}: ${problem}`);
  }
}

export class RunawayPattern extends CheckError {
  constructor(key: string, cause: string) {
    super(
      `The pattern in \`${key}\` ${cause} and was stopped, so the text is unchecked. Look for a repeat inside a repeat, such as \`(a+)+\`.`,
    );
  }
}

export const textOfError = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For a `catch`. Any other error is a bug, and is thrown on. */
export function asCheckError(error: unknown): CheckError {
  if (error instanceof CheckError) return error;
  throw error;
}
