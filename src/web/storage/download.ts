const TYPES = { json: 'application/json', html: 'text/html' };

/** Hands the player a file, named after the words given. */
export function download(words: string, text: string, kind: keyof typeof TYPES = 'json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[kind] }));
  link.download = `${words.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '-')}.${kind}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
