import path from "node:path";
import { uriOf } from "./uris";

const PAGES = {
  rules: uriOf(path.join(__dirname, "../docs/rules.md")),
  config: uriOf(path.join(__dirname, "../docs/config.md")),
};

/** A page of the manual, which the extension ships beside its bundles. */
export const docsPage = (name: keyof typeof PAGES): string => PAGES[name];
