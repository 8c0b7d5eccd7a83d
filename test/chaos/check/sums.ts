/** Totals by key, each of which starts at 0. */
export class Sums extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(key: string, amount: number): void {
    this.set(key, this.of(key) + amount);
  }
}
