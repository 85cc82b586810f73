import type * as Driver from '@photostructure/sqlite';
import type { Value } from '../driver.ts';

/** A message holds an object once however often it is used, which it would not do for the bare string. */
export interface Statement {
  sql: string;
}

export type Step = [statement: Statement, ...values: Value[]];

export interface Reply {
  /** The first row of the last step. */
  row?: Value[] | undefined;
  failure?: { message: string; systemErrno?: number | undefined };
}

/**
 * The whole program of a thread: it runs each list of steps up to the first that fails, and replies.
 *
 * The thread gets this function's text, so that no bundler has a second file to find. It must therefore use nothing
 * from outside itself, and name no inner function, which some bundlers wrap in a helper.
 */
export function serve(): void {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { driver, timeout } = workerData;
  const { DatabaseSync }: typeof Driver = process.getBuiltinModule('node:module').createRequire(driver)(driver);
  const database = new DatabaseSync(':memory:', { timeout, returnArrays: true });
  const prepared = new Map<string, Driver.StatementSyncInstance>();
  parentPort!.on('message', (steps: Step[]) => {
    const reply: Reply = {};
    try {
      for (const [{ sql }, ...values] of steps) {
        if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql));
        reply.row = prepared.get(sql)!.get(...values);
      }
    } catch (error) {
      const { message, systemErrno } = error as NonNullable<Reply['failure']>;
      reply.failure = { message, systemErrno };
    }
    parentPort!.postMessage(reply);
  });
}
