import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { fail, findOnPath } from "./process";

/** A page in headless Chromium that can reach loopback and nothing else. */
export async function openPage(options: BrowserContextOptions = {}): Promise<Page> {
  const executablePath =
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"].map(findOnPath).find(Boolean) ??
    fail("Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM to a browser's path.");
  const args = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  const browser = await chromium.launch({ executablePath, args });
  return browser.newPage({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"], ...options });
}
