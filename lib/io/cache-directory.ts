export { getCacheDirectory, getOrCompile } from "../../bin/code-cache.js";
