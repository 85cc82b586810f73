import { once } from 'node:events';
import { connect } from 'node:net';

/** A POST as it goes over the wire. */
export function encodePost(url: string, path: string, body: object): Buffer {
  const json = JSON.stringify(body);
  const head = `POST ${path} HTTP/1.1\r\nhost: ${new URL(url).host}\r\ncontent-type: application/json`;
  return Buffer.from(`${head}\r\ncontent-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
}

export interface Load {
  connections: number;
  /** Asked before each request, with how many have been sent. */
  goesOn(sent: number): boolean;
  /** Sees the body of each answer. */
  onAnswer?(body: Buffer): void;
}

/**
 * Sends `requests` round and round, one at a time on each connection, and resolves with the milliseconds of each.
 * It is on bare sockets because it shares the cores with the server, and Node's HTTP clients cost as much as a search.
 */
export async function sendLoad(
  url: string,
  requests: Buffer[],
  { connections, goesOn, onAnswer }: Load,
): Promise<number[]> {
  const { hostname, port } = new URL(url);
  const times: number[] = [];
  let sent = 0;
  const converse = async (): Promise<void> => {
    const socket = connect({ host: hostname, port: Number(port), noDelay: true });
    let [received, started]: [Buffer, number] = [Buffer.alloc(0), 0];
    const ask = (): void => {
      if (!goesOn(sent)) return void socket.end();
      started = performance.now();
      socket.write(requests[sent++ % requests.length]!);
    };
    socket.once('connect', ask).on('data', (chunk: Buffer) => {
      received = received.length > 0 ? Buffer.concat([received, chunk]) : chunk;
      const start = received.indexOf('\r\n\r\n') + 4;
      const head = received.toString('latin1', 0, start);
      if (start < 4 || received.length < start + Number(/content-length: (\d+)/i.exec(head)?.[1])) return;
      if (!head.startsWith('HTTP/1.1 200')) return void socket.destroy(new Error(`${url} answered ${received}`));
      times.push(performance.now() - started);
      onAnswer?.(received.subarray(start));
      received = Buffer.alloc(0);
      ask();
    });
    await once(socket, 'close');
  };
  await Promise.all(Array.from({ length: connections }, converse));
  return times;
}

export function forSeconds(seconds: number): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}

/** The text of a successful answer. */
export async function request(url: string, method = 'GET', body?: string, type = 'application/json'): Promise<string> {
  const response = await fetch(url, { method, ...(body !== undefined && { body, headers: { 'content-type': type } }) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url} answered ${response.status}: ${text.slice(0, 300)}`);
  return text;
}
