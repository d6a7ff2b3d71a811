/** The core's messages start in lower case, as in a terminal. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The numbers from 1 to `last`. */
export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, at) => at + 1);
}

/** As `<bdi>` does, keeps a right-to-left name from changing places with its neighbours. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
