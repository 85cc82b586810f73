import type { StatementSync } from 'node:sqlite';
import type { Value } from '../driver.ts';

/** A message holds an object once however often it is used, which it would not do for the bare string. */
export interface Statement {
  sql: string;
}

export type Step = [statement: Statement, ...values: Value[]];

export interface Reply {
  /** The first row of the last step. */
  row?: Value[] | undefined;
  failure?: { message: string; errcode?: number | undefined };
}

/**
 * The whole program of a thread: it runs each list of steps up to the first that fails, and replies. `null`
 * ends it.
 *
 * The thread gets this function's text, so that no bundler has a second file to find. It must therefore use nothing
 * from outside itself, and name no inner function, which some bundlers wrap in a helper.
 */
export function serve(): void {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  const database = new DatabaseSync(workerData.uri, workerData.options);
  const prepared = new Map<string, StatementSync>();
  parentPort!.on('message', (steps: Step[] | null) => {
    if (!steps) {
      database.close();
      return parentPort!.close();
    }
    const reply: Reply = {};
    try {
      for (const [{ sql }, ...values] of steps) {
        if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql));
        reply.row = prepared.get(sql)!.get(...values) as Reply['row'];
      }
    } catch (error) {
      const { message, errcode } = error as NonNullable<Reply['failure']>;
      reply.failure = { message, errcode };
    }
    parentPort!.postMessage(reply);
  });
}
