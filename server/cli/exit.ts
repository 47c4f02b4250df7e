export const Exit = { failed: 1, couldNotCheck: 2 } as const;

export function markFailed({ dryRun }: { readonly dryRun?: boolean }): void {
  if (!dryRun) process.exitCode = Exit.failed;
}
