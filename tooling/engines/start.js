// Starts one empty server, prints its address, and stops it on Ctrl-C.
import { chosen, SERVERS } from './servers/index.js';

const [name] = chosen([process.argv[2] ?? 'Nothing']);
console.log((await SERVERS[name].start()).url);
