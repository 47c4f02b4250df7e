// Opens the extension in a real VS Code, on a sample repository.
import fs from "node:fs";
import path from "node:path";
import { bundleAll } from "./lib/bundle";
import { startCodeServer, workbenchUrl } from "./lib/code-server";
import { findOnPath, hasDesktop, run } from "./lib/process";
import { createSample } from "./lib/sample";
import { packageExtension } from "./lib/vsix";

const MAC_APP = "/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code";
const home = path.resolve(".cache/start");
// A sample from an earlier run is kept, with whatever was tried in it.
const sample = fs.existsSync(path.join(home, "shop")) ? path.join(home, "shop") : createSample(home);
const code = hasDesktop && (findOnPath("code") ?? (fs.existsSync(MAC_APP) && MAC_APP));

if (code) {
  await bundleAll();
  run(code, ["--new-window", `--extensionDevelopmentPath=${process.cwd()}`, sample]);
} else {
  const host = await startCodeServer({ profile: path.join(home, "profile"), vsix: await packageExtension() });
  console.log(`\nOpen ${workbenchUrl(host, sample)}\nCtrl+C stops it.`);
}
console.log('In Source Control, type "Fix: add x" into the commit box.');
