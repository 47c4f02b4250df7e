import { bundleAll } from "./lib/bundle";

await bundleAll();
