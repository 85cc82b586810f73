// Installs the servers that are named, or all. It needs nothing from the workspace, so it can run beside its build.
import { chosen, SERVERS } from './servers/index.js';

const names = chosen(process.argv.slice(2));

async function install(some) {
  for (const name of some) {
    const start = performance.now();
    await SERVERS[name].install();
    console.error(`${name} is installed (${Math.round((performance.now() - start) / 1000)} s).`);
  }
}

// Weaviate is compiled, which takes longer than all the downloads together.
await Promise.all([true, false].map((built) => install(names.filter((name) => (name === 'weaviate') === built))));
