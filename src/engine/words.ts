export function capitalised(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** Whether a name, such as "Bulls 2" or "Slayers of Karak Kadrin", takes a plural verb. */
export function isPlural(name: string): boolean {
  const [head] = name.split(/ of |[,(\d]/);
  return /[^su’']s$/i.test(head!.trim());
}

/** "A, B and C". */
export function listed(words: readonly string[], conjunction = 'and'): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(` ${conjunction} `);
}
