export function capitalised(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}
