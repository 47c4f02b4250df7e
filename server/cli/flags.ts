import type { Option } from "../core/config/option";
import { readOverrides } from "../core/config/overrides";
import { type Context, openContext } from "../host/context";

export interface Flags {
  readonly message?: string | true;
  readonly branch?: boolean;
  readonly authorName?: boolean;
  readonly authorEmail?: boolean;
  readonly tag?: boolean;
  readonly files?: boolean;
  readonly staged?: boolean;
  /** False under `--no-force-push`, which asks for that check. */
  readonly forcePush: boolean;
  readonly prTitle?: boolean;
  readonly aiAttributionOnly?: boolean;
  readonly rev?: string;
  readonly range?: string;
  readonly outgoing?: boolean;
  readonly config?: string;
  readonly format: "text" | "json";
  readonly fix?: boolean;
  readonly dryRun?: boolean;
  readonly compact?: boolean;
  readonly banner: boolean;
  /** The flags for config keys. */
  readonly settings: ReadonlyMap<Option, string>;
}

export const contextOf = ({ config, settings }: Flags): Promise<Context> =>
  openContext(process.cwd(), { configPath: config, overrides: readOverrides(process.env, settings) });
