export function capitalised(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}
