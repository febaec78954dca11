// Runs a Python script in Pyodide, under Node.js. The working folder has `pyodide/`, `script.py`,
// `packages/`, which becomes site-packages, and `exchange/`, which both sides read and write.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(resolve("pyodide/pyodide.mjs")).href);
const env = { PYTHONNODEBUGRANGES: "1" }; // a traceback with no source has no use for columns
const pyodide = await loadPyodide({ indexURL: resolve("pyodide"), env });
const sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.mountNodeFS(sitePackages, resolve("packages"));
pyodide.mountNodeFS("/exchange", resolve("exchange"));
try {
  pyodide.runPython(readFileSync("script.py", "utf-8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
