/** Where a config may lie in a folder; the first that exists wins. */
export const CONFIG_FILES = [
  "cchk.toml",
  "commit-check.toml",
  ".github/cchk.toml",
  ".github/commit-check.toml",
] as const;
