// Compiles assembly/ to WebAssembly and wraps it in a module, so that bundlers need no loader and nothing is fetched.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--importMemory', '--noExportMemory'];
// Helpers that take SIMD values are exported to other files only, never to JavaScript as this warning assumes.
const QUIET = ['--disableWarning', '112'];

let binary;
const { error } = await asc.main(['assembly/index.ts', '--outFile', 'kernels.wasm', ...FLAGS, ...QUIET], {
  stderr: process.stderr,
  writeFile: (_name, contents) => {
    binary = contents;
  },
});
if (error) throw error;

mkdirSync('generated', { recursive: true });
writeFileSync('generated/kernels.ts', `export const KERNELS: string = '${Buffer.from(binary).toString('base64')}';\n`);
