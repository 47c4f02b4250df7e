import fs from "node:fs";
import { generatedFiles } from "./lib/generated";

for (const [file, text] of generatedFiles()) fs.writeFileSync(file, text);
