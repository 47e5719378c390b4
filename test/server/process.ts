import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BINARY = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export interface Served {
  readonly url: string;
  readonly child: ChildProcess;
  /** Gives all that it wrote to standard error. */
  stop(signal?: NodeJS.Signals): Promise<string>;
}

/** The built `wyrdtable serve`, on a free port of loopback. `node` are flags for Node itself. */
export async function serve(
  data: string,
  flags: string[] = [],
  node: string[] = [],
): Promise<Served> {
  const args = [...node, BINARY, 'serve', '--port', '0', '--data', data, ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  let log = '';
  child.stderr!.on('data', (text) => (log += String(text)));
  const closed = once(child, 'close');
  const [line] = await Promise.race([once(child.stdout!, 'data'), closed]);
  const url = /http\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`The server did not start. ${log}`);
  return {
    url,
    child,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
      return log;
    },
  };
}
