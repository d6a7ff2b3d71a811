import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build, defineConfig, type Plugin, type Rolldown } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** `import x from "file?packed"` is its xz in base64. For WebAssembly, gzip is a third larger. */
const packed: Plugin = {
  name: "packed",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("?packed")) return;
    const flags = ["--stdout", "--threads=1", "--check=crc32"];
    const bytes = execFileSync("xz", [...flags, id.replace("?packed", "")], {
      maxBuffer: Infinity,
    });
    return `export default "${bytes.toString("base64")}";`;
  },
};

/** `import x from "file?script"` is the text of that module, bundled with its imports. */
const script: Plugin = {
  name: "script",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?script")) return;
    const built = (await build({
      configFile: false,
      logLevel: "warn",
      build: {
        write: false,
        lib: { entry: id.replace("?script", ""), name: "script", formats: ["iife"] },
      },
    })) as [Rolldown.RolldownOutput];
    return `export default ${JSON.stringify(built[0].output[0].code)};`;
  },
};

/** Has the browser itself hold the page to its promise of no network request. */
const offline: Plugin = {
  name: "offline",
  apply: "build",
  transformIndexHtml(html) {
    const policy = [
      "default-src 'none'",
      "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
      "style-src 'unsafe-inline'",
      "font-src data:",
      "img-src data: blob:",
      "worker-src blob: data:",
      "connect-src blob:",
      "form-action 'none'",
      "base-uri 'none'",
    ];
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`;
    return html.replace("<title>", `${meta}\n    <title>`);
  },
};

/** Ends the page with a comment that has the licence notices of all that is inside it. */
const notices: Plugin = {
  name: "notices",
  apply: "build",
  transformIndexHtml(html) {
    // Two hyphens and a bracket would end the comment.
    const text = readFileSync("generated/notices.txt", "utf8").replaceAll(/--(!?)>/g, "-- $1>");
    return `${html}<!--\n${text}-->\n`;
  },
};

export default defineConfig({
  plugins: [packed, script, offline, notices, viteSingleFile()],
  build: { modulePreload: false, reportCompressedSize: true },
});
