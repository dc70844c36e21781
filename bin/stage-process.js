// The child process in which `build` ingests and stages.
import { startProcess } from "./start-process.js";

await startProcess("stage");
