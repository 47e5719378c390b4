const CLEAR_LINE = '\r\x1b[K';
const MS_BETWEEN_UPDATES = 200;

function write(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** Keeps a line up to date on standard error, if that is a terminal. Gives the way to clear it. */
export function showProgress(line: () => string): () => void {
  const timer = setInterval(() => write(line()), MS_BETWEEN_UPDATES);
  return () => {
    clearInterval(timer);
    write('');
  };
}
